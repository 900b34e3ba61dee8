"""Every title. This is the only module outside a title's folder that names one."""

from games.titles.binary_grid.title import BINARY_GRID
from games.titles.bingo.title import BINGO
from games.titles.black_hole.title import BLACK_HOLE
from games.titles.bridges.title import BRIDGES
from games.titles.bulls_and_cows.title import BULLS_AND_COWS
from games.titles.calcudoku.title import CALCUDOKU
from games.titles.categories.title import CATEGORIES
from games.titles.charades.title import CHARADES
from games.titles.chomp.title import CHOMP
from games.titles.closest_guess.title import CLOSEST_GUESS
from games.titles.code_breaker.title import CODE_BREAKER
from games.titles.consequences.title import CONSEQUENCES
from games.titles.cram.title import CRAM
from games.titles.crossword.title import CROSSWORD
from games.titles.dictionary_bluff.title import DICTIONARY_BLUFF
from games.titles.domineering.title import DOMINEERING
from games.titles.dot_to_dot.title import DOT_TO_DOT
from games.titles.dots_and_boxes.title import DOTS_AND_BOXES
from games.titles.draw_and_guess.title import DRAW_AND_GUESS
from games.titles.fill_in_stories.title import FILL_IN_STORIES
from games.titles.five_dice.title import FIVE_DICE
from games.titles.five_in_a_row.title import FIVE_IN_A_ROW
from games.titles.five_letters.title import FIVE_LETTERS
from games.titles.four_in_a_row.title import FOUR_IN_A_ROW
from games.titles.futoshiki.title import FUTOSHIKI
from games.titles.grid_fleet_search.title import GRID_FLEET_SEARCH
from games.titles.guess_the_word.title import GUESS_THE_WORD
from games.titles.hex.title import HEX
from games.titles.kakuro.title import KAKURO
from games.titles.letter_hunt.title import LETTER_HUNT
from games.titles.light_up.title import LIGHT_UP
from games.titles.loop.title import LOOP
from games.titles.maze.title import MAZE
from games.titles.memory_tray.title import MEMORY_TRAY
from games.titles.nim.title import NIM
from games.titles.nine_board.title import NINE_BOARD
from games.titles.nonogram.title import NONOGRAM
from games.titles.noughts_and_crosses.title import NOUGHTS_AND_CROSSES
from games.titles.number_pyramids.title import NUMBER_PYRAMIDS
from games.titles.order_and_chaos.title import ORDER_AND_CHAOS
from games.titles.paper_soccer.title import PAPER_SOCCER
from games.titles.picture_telephone.title import PICTURE_TELEPHONE
from games.titles.pig.title import PIG
from games.titles.racetrack.title import RACETRACK
from games.titles.scavenger_hunt.title import SCAVENGER_HUNT
from games.titles.shared_budget_auction.title import SHARED_BUDGET_AUCTION
from games.titles.sim.title import SIM
from games.titles.skyscrapers.title import SKYSCRAPERS
from games.titles.sos.title import SOS
from games.titles.sprouts.title import SPROUTS
from games.titles.star_battle.title import STAR_BATTLE
from games.titles.stock.title import STOCK
from games.titles.sudoku.title import SUDOKU
from games.titles.team_trivia.title import TEAM_TRIVIA
from games.titles.tents.title import TENTS
from games.titles.tetrominoes.title import TETROMINOES
from games.titles.title import Title
from games.titles.word_ladder.title import WORD_LADDER
from games.titles.word_scramble.title import WORD_SCRAMBLE
from games.titles.word_search.title import WORD_SEARCH
from games.titles.word_wheel.title import WORD_WHEEL
from games.titles.y.title import Y

TITLES: dict[str, Title] = {
    title.key: title
    for title in (
        TETROMINOES,
        FOUR_IN_A_ROW,
        DOTS_AND_BOXES,
        GRID_FLEET_SEARCH,
        SHARED_BUDGET_AUCTION,
        TEAM_TRIVIA,
        CLOSEST_GUESS,
        MEMORY_TRAY,
        NOUGHTS_AND_CROSSES,
        FIVE_IN_A_ROW,
        NINE_BOARD,
        HEX,
        CRAM,
        NIM,
        SIM,
        GUESS_THE_WORD,
        BULLS_AND_COWS,
        BINGO,
        WORD_SEARCH,
        CATEGORIES,
        SUDOKU,
        NONOGRAM,
        LOOP,
        CALCUDOKU,
        FUTOSHIKI,
        SKYSCRAPERS,
        KAKURO,
        BINARY_GRID,
        TENTS,
        LIGHT_UP,
        STAR_BATTLE,
        BRIDGES,
        MAZE,
        DOT_TO_DOT,
        NUMBER_PYRAMIDS,
        CROSSWORD,
        WORD_WHEEL,
        FIVE_LETTERS,
        LETTER_HUNT,
        WORD_LADDER,
        WORD_SCRAMBLE,
        CODE_BREAKER,
        DOMINEERING,
        CHOMP,
        SPROUTS,
        SOS,
        ORDER_AND_CHAOS,
        Y,
        BLACK_HOLE,
        PAPER_SOCCER,
        RACETRACK,
        PIG,
        PICTURE_TELEPHONE,
        DRAW_AND_GUESS,
        DICTIONARY_BLUFF,
        CONSEQUENCES,
        FILL_IN_STORIES,
        FIVE_DICE,
        CHARADES,
        SCAVENGER_HUNT,
        STOCK,
    )
}

PAPER = STOCK.key
"""The title of every game that a host adds."""

"""The batches that print one game of a pack."""

from games.packs.models import PackedGame
from games.packs.planning import Group, Slot
from games.rules.chance import Chance
from games.sheets import codes
from games.sheets.batch import Batch
from games.sheets.imprint import Imprint


def batches_of(
    packed: PackedGame, slot: Slot, group: Group, imprint: Imprint, two_sided: bool
) -> tuple[Batch, ...]:
    """A quiz, or one grid for all, is the same in both kinds of print. Any other large sheets are
    fresh ones."""
    kind, chance = packed.recipe.recipe.kind, Chance(packed.seed)
    is_shared = kind.one_for_all or slot.alike
    sets = slot.rounds if slot.alike else 1
    later = (codes.drawn(chance, f"round {number}", codes.BATCH_SEED) for number in range(1, sets))
    batches = []
    for seed in (packed.seed, *later):
        needs_a_key = kind.has_key
        for stored, large in ((packed.recipe, False), (packed.large_recipe, True)):
            if not (stored and (copies := slot.copies(group, large) // sets)):
                continue
            if large and not is_shared:
                seed = codes.drawn(chance, "large", codes.BATCH_SEED)
            batches.append(
                Batch(
                    stored.recipe,
                    stored.key,
                    seed,
                    copies,
                    slot.alike,
                    needs_a_key,
                    imprint,
                    two_sided,
                )
            )
            needs_a_key = needs_a_key and not (is_shared or kind.a_board_each)
    return tuple(batches)

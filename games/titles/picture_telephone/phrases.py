"""Things to draw. They are model-written, and printed codes depend on their order."""

from games.rules.chance import Chance

_WHO = (
    "a cat", "a pirate", "a snowman", "an octopus", "a robot", "a giraffe", "a queen", "a ghost",
    "a snail", "a penguin", "a dragon", "a baby", "an elephant", "a wizard", "a spider", "a shark",
    "a chicken", "an astronaut", "a rabbit", "a dinosaur", "a bee", "a clown", "a pig", "a mermaid",
)  # fmt: skip
_DOING = (
    "on a skateboard", "in the bath", "eating spaghetti", "flying a kite", "stuck in a tree",
    "playing the drums", "on the moon", "baking a cake", "riding a bicycle", "in a rowing boat",
    "walking a dog", "juggling eggs", "asleep on a bus", "climbing a ladder", "under an umbrella",
    "reading in bed", "scoring a goal", "painting a fence", "skiing downhill", "blowing bubbles",
    "in a hot-air balloon", "building a sandcastle", "on a trampoline", "catching a fish",
)  # fmt: skip


def phrase(chance: Chance) -> str:
    return f"{chance.pick(_WHO, 'who')} {chance.pick(_DOING, 'doing')}"

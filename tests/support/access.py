"""What axe-core finds, and text that cannot be read."""

from pathlib import Path

from tools.programs import MODULES

FAULTS = Path(__file__).with_name("text_faults.js").read_text().rstrip().rstrip(";")
AXE = (MODULES / "axe-core" / "axe.min.js").read_text()


def violations(player, only=None):
    """`only` is a rule's id."""
    if not player.page.evaluate("() => 'axe' in window"):
        player.page.evaluate(AXE)
    return player.page.evaluate(
        """async (only) => {
      const rules = only ? { runOnly: [only] } : { rules: { "target-size": { enabled: true } } };
      const options = { ...rules, preload: false, resultTypes: ["violations"] };
      const { violations } = await axe.run(options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
    }""",
        only,
    )


def text_faults(player):
    return player.page.evaluate(FAULTS)

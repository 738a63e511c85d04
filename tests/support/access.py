"""What axe-core finds."""

from tools.programs import MODULES

AXE = (MODULES / "axe-core" / "axe.min.js").read_text()


def violations(player):
    if not player.page.evaluate("() => 'axe' in window"):
        player.page.evaluate(AXE)
    return player.page.evaluate("""async () => {
      const options = { rules: { "target-size": { enabled: true } }, preload: false };
      const { violations } = await axe.run(options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
    }""")

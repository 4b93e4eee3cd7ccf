"""axe-core, from the front end's own packages."""

from pathlib import Path

SOURCE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"
RUN = """async (root) => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(root, { runOnly: tags, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 99)} ${node.failureSummary}`));
}"""


def violations(root):
    """Of WCAG 2.2 AA, however mild. Use a bare page: in JupyterLab, axe passes over most text."""
    if not root.page.evaluate("'axe' in window"):
        root.page.evaluate(SOURCE.read_text(encoding="utf-8") + ";0")
    return root.evaluate(RUN)

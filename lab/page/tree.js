// A role's decision tree as a nested list, with the path that the player took marked on it.

/** @param {number} value */
const testValueText = (value) => String(Number(value.toFixed(2)));

/** @param {TreeNode[]} tree @param {Thought} thought @param {number} index @returns {(Node | string)[]} */
function treeNodeParts(tree, thought, index) {
  const { test, branches, actions } = tree[index];
  const step = thought.path.find(({ node }) => node === index);
  if (!test) {
    const winner = thought.leaf === index && thought.actions.find(({ chosen }) => chosen)?.name;
    return actions.flatMap((name, place) => [place ? ", " : "", element(name === winner ? "b" : "span", "", name)]);
  }
  const items = branches.map(({ label, node }, place) =>
    element(
      "li",
      step?.branch === place ? "taken" : "",
      element("i", "", label),
      ...treeNodeParts(tree, thought, node),
    ),
  );
  const isFlag = branches.some(({ label }) => /^(yes|no|true|false)$/.test(label));
  const question = step && !isFlag ? `${test} = ${testValueText(step.value)}` : `${test}?`;
  return [element("span", "test", question), element("ul", "", ...items)];
}

/** Nothing for a role without a tree, or if a priority action came first. @param {Thought} thought */
function treeBlocks(thought) {
  if (thought.leaf < 0) return [];
  return [
    element("h2", "", "Decision tree: the path taken"),
    element("div", "tree", ...treeNodeParts(thought.tree, thought, 0)),
  ];
}

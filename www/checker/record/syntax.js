// What instrument.js needs to know about the names in a piece of JavaScript.

import { recursive } from "acorn-walk";

/** @import { AnyNode } from "acorn" */

/** @param {AnyNode} node */
export const isLoop = (node) => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);

/** @param {AnyNode} node */
export const lineOf = (node) => node.loc?.start.line ?? 1;

/**
 * The variables that a declaration or an assignment's target gives a value to.
 * @param {AnyNode | null | undefined} node
 * @returns {string[]}
 */
export function namesIn(node) {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesIn(id));
    case "ArrayPattern":
      return node.elements.flatMap(namesIn);
    case "ObjectPattern":
      return node.properties.flatMap((each) => namesIn(each.type === "Property" ? each.value : each));
    case "AssignmentPattern":
      return namesIn(node.left);
    case "RestElement":
      return namesIn(node.argument);
    default:
      return [];
  }
}

/** The names that a function's body declares, in any of its blocks. @param {AnyNode} body */
export function declaredIn(body) {
  /** @type {string[]} */
  const names = [];
  recursive(body, null, { Function() {}, VariableDeclaration: (node) => names.push(...namesIn(node)) });
  return names;
}

/** Whether a `?.` may cut this chain short. @param {AnyNode} node @returns {boolean} */
export function isOptional(node) {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}

/** @param {AnyNode} node */
export function methodName(node) {
  const isNamed = node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier";
  return isNamed ? namesIn(node.property)[0] : "";
}

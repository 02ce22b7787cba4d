// What is said of a finding.

export default {
  heading: "Where it goes wrong",
  // The title, where no function broke its contract.
  titles: {
    edit: "One small change mends this puzzle",
    unturned: "Shapes are compared only as they lie, with no turn",
    stranger: "A shape's box is copied with a cell of another shape in it",
  },
  details: {
    stranger: "Start from an empty box, and fill in only the cells that this shape's search found.",
    // The line lies in a function that does its job. {name} is that function's.
    find: "{name} finds shapes rightly, but its result doesn't suit the code that uses it.",
    align: "{name} lines shapes up rightly, but its result doesn't suit the code that uses it.",
    turn: "{name} turns shapes rightly, but its result doesn't suit the code that uses it.",
  },
  showLine: "Show the line",
  showFunction: "Show the function",
  showFix: "Show a fix",
  applyFix: "Apply and run again",
  places: {
    edit: "Look at line {line}.",
    breach: "It begins on line {line}.",
    stranger: "It happens on line {line}.",
    unturned: "They are compared on line {line}.",
  },
  // What the fix does, as advice.
  remedies: {
    limit: "Move this limit by 1.",
    operator: "Use another operator or value here.",
    border: "Test both ends of the grid.",
    variable: "Use another variable or index here.",
    "own-names": "Give the inner loop names of its own. It overwrites those of the loop round it.",
    "outer-name": "Say that this is the outer variable. Otherwise the function makes one of its own.",
    coordinates: "Change the order or the direction of the coordinates.",
    "both-at-once": "Set both at once, so that the second is made from the old value of the first.",
    order: "Put the cells in one fixed order.",
    corner: "Measure from the true corner of the shape.",
    helper: "Pass this through your own function, and use the result.",
    "keep-result": "This call makes a new value. Keep it.",
    "same-form": "Compare the contents, in one and the same form.",
    separator: "Put a mark between the parts, so that they can't run together.",
    copy: "Use a copy, so that changing one list doesn't change the other.",
    "other-axis": "Do this for both the row and the column.",
    sizes: "Compare the sizes too.",
    mark: "Mark the cell as visited here.",
    "first-cell": "Put the first cell in the list too.",
    "go-on": "Make each turn from the result of the last.",
    skip: "Pass over what is already marked.",
    spend: "Use up exactly one piece or hole for each fit.",
    count: "Count equal shapes one by one.",
    cells: "Add the number of cells.",
    leave: "Change where the loop stops.",
    move: "Move this statement.",
    reset: "Start this afresh before it is used again.",
  },
  whole: "With this change, your code passed every puzzle of the check.",
  partial:
    "This change mends this puzzle and breaks none that passed, but it has not passed the whole check.",
};

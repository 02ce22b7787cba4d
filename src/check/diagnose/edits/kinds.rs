//! Common names for the nodes and fields of Python's `ast` and of acorn.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    /// `for x in xs`, `for (x of xs)`.
    Each,
    /// `while`, and a `for` that counts.
    Loop,
    If,
    Return,
    Break,
    Continue,
    Assign,
    /// Arithmetic, a comparison, `and` or `or`.
    Binary,
    Unary,
    Call,
    Field,
    Index,
    List,
    Object,
    Comprehension,
    Name,
    Literal,
    Template,
    Block,
    Other,
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Target,
    Value,
    Test,
    Body,
    Else,
    Source,
    Callee,
    Argument,
    Base,
    Key,
    Item,
    Parameter,
    Default,
    Other,
}

pub fn kind_of(name: &str) -> Kind {
    match name {
        "FunctionDef"
        | "Lambda"
        | "FunctionDeclaration"
        | "FunctionExpression"
        | "ArrowFunctionExpression" => Kind::Function,
        "For" | "ForOfStatement" | "ForInStatement" => Kind::Each,
        "While" | "WhileStatement" | "DoWhileStatement" | "ForStatement" => Kind::Loop,
        "If" | "IfStatement" => Kind::If,
        "Return" | "ReturnStatement" | "Yield" | "YieldExpression" => Kind::Return,
        "Break" | "BreakStatement" => Kind::Break,
        "Continue" | "ContinueStatement" => Kind::Continue,
        "Assign" | "AugAssign" | "AnnAssign" | "AssignmentExpression" | "VariableDeclarator" => {
            Kind::Assign
        }
        "BinOp" | "BoolOp" | "Compare" | "BinaryExpression" | "LogicalExpression" => Kind::Binary,
        "UnaryOp" | "UnaryExpression" | "UpdateExpression" => Kind::Unary,
        "Call" | "CallExpression" | "NewExpression" => Kind::Call,
        "Attribute" | "MemberExpression" => Kind::Field,
        "Subscript" | "Index" => Kind::Index,
        "List" | "Tuple" | "Set" | "ArrayExpression" | "ArrayPattern" => Kind::List,
        "Dict" | "ObjectExpression" | "ObjectPattern" => Kind::Object,
        "ListComp" | "SetComp" | "DictComp" | "GeneratorExp" => Kind::Comprehension,
        "Name" | "arg" | "Identifier" => Kind::Name,
        "Constant" | "Literal" => Kind::Literal,
        "JoinedStr" | "TemplateLiteral" => Kind::Template,
        "Module" | "Program" | "BlockStatement" => Kind::Block,
        _ => Kind::Other,
    }
}

pub fn role_of(parent: Kind, field: &str) -> Role {
    match (parent, field) {
        (Kind::Function, "args" | "params") => Role::Parameter,
        (Kind::Function, "defaults") => Role::Default,
        (Kind::Assign | Kind::Each, "left") | (_, "target" | "targets" | "id") => Role::Target,
        (Kind::Each, "right") | (_, "iter") => Role::Source,
        (Kind::Field | Kind::Index, "value" | "object") => Role::Base,
        (Kind::Assign, "right" | "init")
        | (_, "value" | "argument" | "operand" | "elt" | "expression") => Role::Value,
        (Kind::Binary | Kind::List | Kind::Object, _) => Role::Item,
        (_, "test" | "ifs") => Role::Test,
        (_, "body" | "consequent") => Role::Body,
        (_, "orelse" | "alternate") => Role::Else,
        (_, "func" | "callee") => Role::Callee,
        (_, "args" | "arguments") => Role::Argument,
        (_, "slice" | "property") => Role::Key,
        _ => Role::Other,
    }
}

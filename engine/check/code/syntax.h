#pragma once

#include "check/code/code_file.h"

/// What the tokens around one token of a `CodeFile` say. None of these reads past an `End` token.
namespace opwright::check {

bool isAnyOf(const Token& token, std::initializer_list<std::string_view> spellings);

/// The partner of the `(`, `[` or `{` at `open`, or else the `End` token.
const Token* closingOf(const Token* open);
/// The `(`, `[` or `{` that encloses `token`, or that it closes; or else an `End` token.
const Token* openingAround(const Token* token);

struct Call
{
    Tokens templateArguments;
    std::vector<Tokens> arguments;
    /// The token after its `)`.
    const Token* end = nullptr;
};

/// Of the function or macro at `name`.
Call callAt(const Token* name);

/// From `first` up to the `;` or `,` that ends the expression, or the bracket around it.
Tokens expressionFrom(const Token* first);
/// Where the chain that ends at `member` begins, as at `a` in `a->b().member`.
const Token* chainStart(const Token* member);
/// Whether `.` or `->` stands before it.
bool isMember(const Token* name);
/// Whether a type stands before it, so that it is declared here.
bool isDeclaredAt(const Token* name);
/// The words and signs of the declaration before its name.
Tokens typeBefore(const Token* name);
/// The name that the expression at `first` is assigned to, or null.
const Token* assignedName(const Token* first);
/// What `static_cast<T>(…)` holds; else just `value`.
Tokens withoutCast(Tokens value);
/// The values that `a ? b : c` can have, at any depth and without parentheses; else just `value`.
std::vector<Tokens> alternativesOf(Tokens value);

} // namespace opwright::check

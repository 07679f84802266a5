#include "check/code/code_base.h"
#include "check/code/constants.h"
#include "check/code/syntax.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// `subject relation bound`, where both sides are plain names or numbers.
struct Comparison
{
    Tokens subject;
    const Token* relation = nullptr;
    Tokens bound;
};

bool isPartOfAName(const Token& token)
{
    return token.isIdentifier() || token.kind == cpp::TokenKind::Number
        || isAnyOf(token, {".", "->", "::"});
}

bool isRelation(const Token& token)
{
    return isAnyOf(token, {"<", "<=", ">", ">=", "==", "!="});
}

/// The comparison whose relation is at `relation`, if `joint`, a bracket or a comma is on both its
/// sides.
std::optional<Comparison> comparisonAt(const Token* relation, const Token& joint)
{
    if (!isRelation(*relation))
        return std::nullopt;
    const Token* first = relation;
    while (isPartOfAName(first[-1]) && !first[-1].is("return"))
        --first;
    const Token* end = relation + 1;
    while (isPartOfAName(*end))
        ++end;
    if (first == relation || end == relation + 1
        || !isAnyOf(first[-1], {"(", ",", "=", "return", joint.text})
        || !isAnyOf(*end, {")", ",", ";", "?", joint.text}))
        return std::nullopt;
    return Comparison{{first, relation}, relation, {relation + 1, end}};
}

/// The comparisons on the two sides of the `&&` or `||` at `joint`, if they test the same thing.
std::optional<std::pair<Comparison, Comparison>> comparisonsAround(const Token* joint)
{
    const bool closed = joint[-1].is(")");
    const Token* before = joint - (closed ? 2 : 1);
    while (isPartOfAName(*before))
        --before;
    const Token* after = joint + (joint[1].is("(") ? 2 : 1);
    while (isPartOfAName(*after))
        ++after;
    const std::optional<Comparison> left = comparisonAt(before, *joint);
    const std::optional<Comparison> right = left ? comparisonAt(after, *joint) : std::nullopt;
    if (!right
        || !std::ranges::equal(left->subject, right->subject, {}, &Token::text, &Token::text))
        return std::nullopt;
    // A bracket must hold its comparison alone, and must not be that of a call or a `!`.
    const Token* open = left->subject.data() - 1;
    if ((closed && (!open->is("(") || open[-1].isIdentifier() || open[-1].is("!")))
        || (joint[1].is("(") && !right->bound.data()[right->bound.size()].is(")")))
        return std::nullopt;
    return std::pair(*left, *right);
}

class Bounds
{
public:
    Bounds(const CodeFile& file, const CodeBase& code)
        : m_file(file)
        , m_code(code)
    {
    }

    /// Whether no value can equal both.
    bool differ(Tokens first, Tokens second) const
    {
        if (isVendorsEnumerator(first) && isVendorsEnumerator(second))
            return first.back().text != second.back().text;
        const std::optional<std::int64_t> one = constantOf(first, m_file, m_code);
        const std::optional<std::int64_t> other = constantOf(second, m_file, m_code);
        return one && other && one != other;
    }

    /// Whether no value is both below the one bound and above the other. A bound that is not known
    /// is a size, and so not below 0.
    bool exclude(const Comparison& below, const Comparison& above) const
    {
        if (!below.relation->text.starts_with('<') || !above.relation->text.starts_with('>'))
            return false;
        const std::optional<std::int64_t> low = constantOf(below.bound, m_file, m_code);
        const bool bothTouch = below.relation->is("<=") && above.relation->is(">=");
        const std::int64_t high = constantOf(above.bound, m_file, m_code).value_or(0);
        return low && (*low < high || (*low == high && !bothTouch));
    }

private:
    static bool isVendorsEnumerator(Tokens name)
    {
        return name.back().text.starts_with("DT_") || name.back().text.starts_with("FORMAT_");
    }

    const CodeFile& m_file;
    const CodeBase& m_code;
};

void judgeJoint(const Token& joint, const Bounds& bounds, Context& context)
{
    const auto sides = comparisonsAround(&joint);
    if (!sides)
        return;
    const auto& [left, right] = *sides;
    const bool both = joint.is("&&");
    const std::string_view opposed = both ? "==" : "!=";
    if (!(left.relation->is(opposed) && right.relation->is(opposed)
          && bounds.differ(left.bound, right.bound))
        && !(both && (bounds.exclude(left, right) || bounds.exclude(right, left))))
        return;
    const std::string subject = cpp::spelling(left.subject);
    const std::string other = both ? "||" : "&&";
    context
        .report(tree::placeOf(joint),
                both ? Message::tr("this condition is never true: no value of '{}' meets both "
                                   "comparisons",
                                   subject)
                     : Message::tr("this condition is always true: every value of '{}' meets one "
                                   "of the comparisons",
                                   subject))
        .fix = Fix{Message::tr("Join them with {}", other), {{joint.range(), other}}, false};
}

void findConstantConditions(Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    for (const CodeFile* file : code.host()) {
        // Only code that looks at a case has checks of it.
        if (!file->holds("->Get") && !file->holds(".Get"))
            continue;
        const Bounds bounds(*file, code);
        for (const Token& token : file->code()) {
            if (token.kind == cpp::TokenKind::Punctuator && (token.is("&&") || token.is("||")))
                judgeJoint(token, bounds, context);
        }
    }
}

} // namespace

extern const Check constantConditionCheck = {
    .rule = {.name = "constant-condition",
             .severity = Severity::Warning,
             .summary = "Two comparisons of one value are joined so that the result never changes.",
             .reason = "A check such as `axis < 0 && axis >= rank` refuses nothing, so a bad case "
                       "reaches the kernel. One such as `type != A || type != B` is true for "
                       "every case.",
             .remedy = "Use `||` in place of `&&`, or the other way round."},
    .run = findConstantConditions,
};

} // namespace opwright::check

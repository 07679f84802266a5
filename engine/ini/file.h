#pragma once

#include "core/message.h"
#include "core/source_text.h"
#include "ini/dialect.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// An op-info file as it was read. Text is never copied: views point into the source, which is
/// also how a rule finds the place of what it reports.
namespace opwright::ini {

struct Line
{
    enum class Kind : std::uint8_t {
        Blank,
        Comment,
        Header,
        Setting,
        Continuation, ///< Indented, and so part of the value above it. AICPU only.
        Orphan,       ///< A setting above the first header.
        Junk,
    };

    Kind kind = Kind::Blank;
    /// Without the line's ending.
    std::string_view text;
    /// `text`, stripped.
    std::string_view content;

    std::string_view indent() const { return {text.data(), content.data()}; }
};

/// The end of the line's content that the reader skips as a comment.
std::string_view ignoredComment(const Line& line, Dialect dialect);

/// `group.field=value`.
struct Entry
{
    std::string_view key;
    /// What reaches the JSON.
    std::string_view value;
    /// What the author meant: `value` without a trailing comment or a swallowed line. It lies in
    /// the source unless the value is wrapped over lines or expanded.
    std::string_view meant;
    /// Where the field begins in `key`; 0 unless the key has exactly one dot.
    std::uint32_t fieldStart = 0;
    /// It comes from `[DEFAULT]`.
    bool inherited = false;

    // Without `substr`, whose range check keeps these from being inlined into every rule's loop.
    std::string_view group() const { return {key.data(), fieldStart > 0 ? fieldStart - 1 : 0}; }
    std::string_view field() const { return {key.data() + fieldStart, key.size() - fieldStart}; }
};

struct Port
{
    bool output = false;
    bool dynamic = false;
    std::int64_t number = 0;
};

/// Reads "input0", "output1", "dynamic_input0" or "dynamic_output0".
std::optional<Port> parsePort(std::string_view group);

inline constexpr std::string_view attributePrefix = "attr_";

/// The entries of one operator that share what stands before the dot.
struct Group
{
    /// As it stands in the group's topmost key.
    std::string_view name;
    std::optional<Port> port;
    /// Sorted by field.
    std::span<const Entry> entries;

    const Entry* find(std::string_view field) const;
    /// The items of a field's list, none where the field is absent.
    std::vector<std::string_view> items(std::string_view field) const;
};

struct Operator
{
    Operator() = default;
    Operator(Operator&&) = default;
    Operator& operator=(Operator&&) = default;

    std::string_view name;
    /// From its header to the next one.
    Range extent;
    /// Sorted by group and field, as the JSON has them.
    std::vector<Entry> entries;
    /// Sorted by name. They view `entries`, which is why an operator is not copied.
    std::vector<Group> groups;

    const Group* group(std::string_view groupName) const;
    const Entry* find(std::string_view groupName, std::string_view field) const;
    /// Inputs, then outputs, each by number.
    std::vector<const Group*> ports() const;
    const Group* attribute(std::string_view attributeName) const;
    /// Those of `attr.list` that are defined.
    std::vector<const Group*> listedAttributes() const;
};

struct RepeatedKey
{
    std::string_view first;
    std::string_view again;
};

struct FailedExpansion
{
    std::string_view place;
    Message reason;
};

struct File
{
    Source source;
    Dialect dialect = Dialect::Aicpu;
    std::vector<Line> lines;
    /// In the order of the file, with any that repeats a name.
    std::vector<Operator> operators;

    /// Keys without exactly one dot, which belong to no group.
    std::vector<std::string_view> strayKeys;
    std::vector<RepeatedKey> repeatedKeys;
    std::vector<FailedExpansion> failedExpansions;
    /// Values that stand nowhere in the source in one piece.
    std::vector<std::unique_ptr<const std::string>> assembledValues;
    /// Whether `kernelSrc` keys are entries like any other. If not, they are `droppedKeys`.
    bool keepsKernelSource = false;
    std::vector<std::string_view> droppedKeys;

    /// Keeps `value` for as long as the file lives.
    std::string_view keep(std::string value);
    bool inSource(std::string_view part) const;
    Range rangeOf(std::string_view part) const { return source->rangeOf(part); }
    int lineOf(std::string_view part) const { return source->position(rangeOf(part).begin).line; }
    const Operator* operatorAt(std::size_t offset) const;
};

/// Whether `name` is made of letters, digits and underscores.
bool isOperatorName(std::string_view name);

/// What Python's `strtobool` makes of `opInfo.custom`.
std::optional<bool> parseCustomFlag(std::string_view value);

} // namespace opwright::ini

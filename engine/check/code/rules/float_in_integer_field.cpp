#include "check/code/syntax.h"
#include "check/code/tiling_structs.h"
#include "check/context.h"
#include "tree/names.h"

#include <algorithm>

namespace opwright::check {
namespace {

using FloatNames = std::set<std::string_view>;

/// The names that `files` declare as `float` or `double` anywhere.
FloatNames floatNamesIn(const CodeFiles& files)
{
    FloatNames names;
    for (const CodeFile* file : files) {
        for (const char* type : {"float", "double"}) {
            for (const Token* use : file->uses(type))
                names.insert(use[use[1].is("&") ? 2 : 1].text);
        }
    }
    return names;
}

/// Follows a value back to a float attribute or a fraction, through the variables of one file.
class FloatTracer
{
public:
    /// `field` is where the value goes.
    FloatTracer(const CodeFile& file, const CodeBase& code, const FloatNames& floats,
                const layout::Field& field)
        : m_file(file)
        , m_floats(floats)
        , m_unit(code.ownUnitOf(file))
        , m_struct(field.macro == layout::Field::Macro::None ? field.source->path() : "")
    {
    }

    bool givesAFloat(Tokens value)
    {
        return std::ranges::any_of(alternativesOf(value), [this](Tokens each) {
            if (each.empty())
                return false;
            if (each[0].is("static_cast") && each.size() > 2
                && isAnyOf(each[2], {"float", "double"}))
                return withoutCast(each).size() != each.size() && givesAFloat(withoutCast(each));
            if (each.front().is("*"))
                return pointsToAFloat(each.subspan(1));
            if (each.size() == 1 && each[0].kind == cpp::TokenKind::Number)
                return isFraction(each[0].text);
            return chainStart(&each.back()) == each.data() && holdsAFloat(each.back());
        });
    }

private:
    static bool isFraction(std::string_view number)
    {
        const std::size_t point = number.find('.');
        return point != std::string_view::npos
            && number.find_first_of("eE") == std::string_view::npos
            && number.find_first_of("123456789", point) != std::string_view::npos;
    }

    bool pointsToAFloat(Tokens pointer)
    {
        pointer = alternativesOf(pointer).front();
        if (pointer.size() == 1)
            return isAssigned(
                pointer[0], [this](Tokens value) { return pointsToAFloat(value); }, true);
        return std::ranges::any_of(pointer, [&](const Token& word) {
            const bool ofFloat =
                word.is("GetFloat") || (word.is("GetAttrPointer") && (&word)[2].is("float"));
            return ofFloat && chainStart(&word) == pointer.data()
                && callAt(&word).end == pointer.data() + pointer.size();
        });
    }

    bool holdsAFloat(const Token& name)
    {
        const auto isDeduced = [](const Token* use) { return use[-1].is("auto"); };
        if (!m_floats.contains(name.text)
            && std::ranges::none_of(m_file.uses(name.text), isDeduced))
            return false;
        const auto isOfAnotherType = [](const Token* use) {
            return isDeclaredAt(use) && !isAnyOf(use[-1], {"float", "double", "auto"});
        };
        return name.isIdentifier()
            && (isFloatMember(name)
                || (std::ranges::none_of(m_file.uses(name.text), isOfAnotherType)
                    && isAssigned(
                        name, [this](Tokens value) { return givesAFloat(value); }, false)));
    }

    /// A member or parameter gets its value elsewhere, so its type is all there is to go by.
    bool isFloatMember(const Token& name) const
    {
        bool found = false;
        for (const CodeFile* file : m_unit) {
            for (const Token* use :
                 file->path() == m_struct ? std::vector<const Token*>() : file->uses(name.text)) {
                if (!isDeclaredAt(use))
                    continue;
                const bool isLocal =
                    openingAround(use)->is("{") && file->functionAround(use) != nullptr;
                if (isLocal || !isAnyOf(use[-1], {"float", "double"}))
                    return false;
                found = true;
            }
        }
        return found;
    }

    template <class Test>
    bool isAssigned(const Token& name, Test test, bool always)
    {
        constexpr int mostSteps = 50;
        int found = 0;
        for (const Token* use : m_file.uses(name.text)) {
            if (!use[1].is("=") || use == &name || ++m_steps > mostSteps)
                continue;
            if (test(expressionFrom(use + 2)))
                ++found;
            else if (always)
                return false;
        }
        return found > 0;
    }

    const CodeFile& m_file;
    const FloatNames& m_floats;
    const CodeFiles& m_unit;
    /// The header of a plain struct, whose field may have the variable's name.
    std::string m_struct;
    int m_steps = 0;
};

/// The integer fields by name, less the names that a field of another type has too.
std::map<std::string_view, const layout::Field*> integerFields(const TilingStructs& structs)
{
    std::map<std::string_view, const layout::Field*> fields;
    std::vector<std::string_view> others;
    for (const layout::StructPtr& each : structs.all()) {
        for (const layout::Field& field : each->fields) {
            const bool isInteger = field.type && !field.type->nested
                && field.type->scalar.encoding <= layout::Encoding::Unsigned;
            if (!isInteger)
                others.push_back(field.name);
            else if (each->isTilingData())
                fields.emplace(field.name, &field);
        }
    }
    for (const std::string_view name : others)
        fields.erase(name);
    return fields;
}

void findFloatsInIntegerFields(Context& context)
{
    const auto fields = integerFields(context.subject.get<TilingStructs>());
    if (fields.empty())
        return;
    const auto& code = context.subject.get<CodeBase>();
    const FloatNames floats = floatNamesIn(code.host());
    for (const CodeFile* file : code.host()) {
        if (!file->holds("iling") || (!tree::isSourceName(file->path()) && !file->holds("loat")))
            continue;
        for (const Token& token : file->code()) {
            const Token* name = &token;
            const bool isSetter = token.text.starts_with("set_") && name[1].is("(");
            if (!token.isIdentifier() || (!isSetter && !name[1].is("=")) || !isMember(name))
                continue;
            const auto field = fields.find(token.text.substr(isSetter ? 4 : 0));
            const bool ofMacros =
                field != fields.end() && field->second->macro != layout::Field::Macro::None;
            if (field == fields.end() || ofMacros != isSetter
                || !FloatTracer(*file, code, floats, *field->second)
                        .givesAFloat(expressionFrom(name + 2)))
                continue;
            context.report(tree::placeOf(token),
                           Message::tr("a float is stored in '{}', which is {}, so 0.5 becomes 0",
                                       field->first, field->second->typeName),
                           placeOf(*field->second),
                           Message::tr("'{}' is declared here", field->first));
        }
    }
}

} // namespace

extern const Check floatInIntegerFieldCheck = {
    .rule = {.name = "float-in-integer-field",
             .severity = Severity::Warning,
             .summary = "A float is stored in an integer field of the tiling data.",
             .reason = "The conversion drops the fraction silently, so the kernel computes with "
                       "another value.",
             .remedy =
                 "Make the field a float. If you want to truncate the value, write the cast."},
    .run = findFloatsInIntegerFields,
};

} // namespace opwright::check

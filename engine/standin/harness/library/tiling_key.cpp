#include "standin/host/tiling_key.h"

#include "standin/harness/harness.h"

#include <string_view>

namespace standin {
namespace {

std::vector<uint64_t> valuesOf(const KeyValues& parameter)
{
    std::vector<uint64_t> given = parameter.values;
    if (!parameter.indexed)
        return given;
    const uint64_t form = given.at(0);
    std::vector<uint64_t> values;
    size_t next = 1;
    if (form != ASCENDC_TPL_UI_LIST) {
        for (uint64_t ranges = given.at(next++); ranges > 0; --ranges, next += 2) {
            for (uint64_t value = given.at(next); value <= given.at(next + 1); ++value)
                values.push_back(value);
        }
    }
    if (form != ASCENDC_TPL_UI_RANGE)
        values.insert(values.end(), given.begin() + static_cast<ptrdiff_t>(next), given.end());
    return values;
}

std::map<uint64_t, std::string> packedArguments;

} // namespace

std::string_view argumentsOfKey(uint64_t key)
{
    const auto found = packedArguments.find(key);
    return found != packedArguments.end() ? std::string_view(found->second) : std::string_view();
}

KeyDeclaration::KeyDeclaration(std::initializer_list<KeyValues> parameters)
{
    for (const KeyValues& parameter : parameters)
        m_fields.push_back({parameter.name, parameter.bits, valuesOf(parameter)});
}

KeyDeclaration::~KeyDeclaration() = default;

bool KeyDeclaration::select(std::initializer_list<KeySet> sets)
{
    for (const KeySet& set : sets) {
        if (set.stray)
            continue;
        Selection& selection = m_selections.emplace_back(m_fields.size());
        for (const KeyValues& parameter : set.parameters) {
            for (size_t index = 0; index < m_fields.size(); ++index) {
                if (parameter.name != nullptr
                    && std::string_view(parameter.name) == m_fields[index].name)
                    selection[index] = valuesOf(parameter);
            }
        }
    }
    return true;
}

bool KeyDeclaration::isSelected(std::initializer_list<uint64_t> arguments) const
{
    const auto holds = [&](const Selection& selection) {
        for (size_t index = 0; index < m_fields.size(); ++index) {
            // An argument that is left out leaves its bits 0.
            const uint64_t unset = m_fields[index].values.empty() ? 0 : m_fields[index].values[0];
            const uint64_t argument = index < arguments.size() ? arguments.begin()[index] : unset;
            const std::vector<uint64_t>& values = selection[index];
            if (!values.empty()
                && std::find(values.begin(), values.end(), argument) == values.end())
                return false;
        }
        return true;
    };
    return m_selections.empty() || std::any_of(m_selections.begin(), m_selections.end(), holds);
}

uint64_t KeyDeclaration::pack(const char* file, int line,
                              std::initializer_list<uint64_t> arguments) const
{
    const size_t count = std::min(m_fields.size(), arguments.size());
    uint64_t key = 0;
    unsigned shift = 0;
    for (size_t index = 0; index < count; ++index) {
        const Field& field = m_fields[index];
        uint64_t code = arguments.begin()[index];
        if (!field.values.empty()) {
            const auto found = std::find(field.values.begin(), field.values.end(), code);
            if (found == field.values.end()) {
                logError(file, line, "%s is %lu, which is not among its declared values",
                         field.name, code);
                return INVALID_TILING_KEY;
            }
            code = static_cast<uint64_t>(found - field.values.begin());
        }
        if (shift + field.bits > 64) {
            logError(file, line, "%s ends past the 64 bits of a tiling key", field.name);
            return INVALID_TILING_KEY;
        }
        key |= code << shift % 64;
        shift += field.bits;
    }
    const bool selected = isSelected(arguments);
    if (selected && logThreshold != LogLevel::Debug)
        return key;
    std::string text;
    for (size_t index = 0; index < count; ++index)
        text += (index == 0 ? "" : ", ") + std::string(m_fields[index].name) + '='
            + std::to_string(arguments.begin()[index]);
    if (selected) {
        packedArguments[key] = text;
        return key;
    }
    logError(file, line, "no ASCENDC_TPL_ARGS_SEL has %s, so no kernel is built for it",
             text.c_str());
    return INVALID_TILING_KEY;
}

} // namespace standin

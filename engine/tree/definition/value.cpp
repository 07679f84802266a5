#include "tree/definition/value.h"

#include "cpp/expression.h"

namespace opwright::tree {
namespace {

/// Far more than the longest public definition takes, and some tens of megabytes.
constexpr std::size_t maxReadingSteps = 400'000;

} // namespace

std::optional<bool> Value::equals(const Value& other) const
{
    if (kind != other.kind)
        return std::nullopt;
    if (is(Kind::Integer) || is(Kind::Iterator))
        return integer == other.integer;
    if (is(Kind::Text) || is(Kind::Constant))
        return text == other.text;
    return std::nullopt;
}

Value* Heap::make(Value value)
{
    spend(1 + value.text.size() / 64);
    return &m_values.emplace_back(std::move(value));
}

Value* Heap::config(ChipConfig config)
{
    for (const bool output : {false, true}) {
        for (const Port& port : config.side(output))
            spend(8 + port.dtypes.items.size() + port.formats.items.size());
    }
    spend(config.settings.size());
    return make(
        {.kind = Value::Kind::Config, .config = &m_configs.emplace_back(std::move(config))});
}

Value* Heap::copy(const Value& value)
{
    const cpp::Descent descent(depth);
    if (descent.tooDeep())
        stop(value.token);
    if (m_stopped)
        return unknown();
    if (value.is(Value::Kind::Config))
        return config(*value.config);
    Value* result = make(value);
    for (Value*& item : result->items)
        item = copy(*item);
    return result;
}

Scope* Heap::scope(Scope* outer)
{
    spend();
    return &m_scopes.emplace_back(Scope{outer, {}});
}

bool Heap::spend(std::size_t steps)
{
    m_steps += steps;
    if (steps > maxReadingSteps || m_steps > maxReadingSteps)
        m_stopped = true;
    return !m_stopped;
}

void Heap::stop(const cpp::Token* token)
{
    if (!std::exchange(m_stopped, true))
        m_stoppedAt = token;
}

} // namespace opwright::tree

#pragma once

#include "cpp/outline.h"
#include "tree/definition/definition.h"

#include <deque>
#include <map>

namespace opwright::tree {

struct Scope;

/// What an expression of a definition comes to.
struct Value
{
    enum class Kind : std::uint8_t {
        Unknown,
        Integer,
        Real,
        Text,
        Constant, ///< A name of the SDK, such as `DT_FLOAT` or `REQUIRED`, in `text`.
        List,     ///< Any container, and a pair.
        Iterator, ///< Item `integer` of `target`.
        Function,
        // The objects of the vendor's interface.
        Operator,
        AiCore,
        AiCpu,
        Mc2,
        Config,
        Input,     ///< Number `integer` of the config `target`, or else of the operator.
        Output,    ///< The same.
        Attribute, ///< Number `integer`.
    };

    Kind kind = Kind::Unknown;
    /// Where it was written.
    const cpp::Token* token = nullptr;
    std::int64_t integer = 0;
    double real = 0;
    std::string text;
    std::vector<Value*> items;
    Value* target = nullptr;
    /// Of a function, with the scope that a lambda was written in.
    cpp::Tokens parameters;
    cpp::Tokens body;
    Scope* scope = nullptr;
    ChipConfig* config = nullptr;

    bool is(Kind other) const { return kind == other; }
    bool isVendorObject() const { return kind >= Kind::Operator; }
    /// Nothing where that cannot be told.
    std::optional<bool> equals(const Value& other) const;
};

using Values = std::vector<Value*>;

struct Scope
{
    Scope* outer = nullptr;
    std::map<std::string_view, Value*> variables;
};

/// Owns all values of one reading, and ends the reading when it has done too much work.
class Heap
{
public:
    Value* make(Value value);
    Value* unknown(const cpp::Token* token = nullptr) { return make({.token = token}); }
    Value* integer(std::int64_t number)
    {
        return make({.kind = Value::Kind::Integer, .integer = number});
    }
    Value* list(Values items)
    {
        return make({.kind = Value::Kind::List, .items = std::move(items)});
    }
    Value* config(ChipConfig config);
    /// As C++ copies: a container with its items, a config with its ports.
    Value* copy(const Value& value);
    Scope* scope(Scope* outer);

    /// False once the reading has stopped.
    bool spend(std::size_t steps = 1);
    /// Ends the reading, since what `token` does cannot be told.
    void stop(const cpp::Token* token);
    bool stopped() const { return m_stopped; }
    /// Null where it stopped for the amount of work.
    const cpp::Token* stoppedAt() const { return m_stoppedAt; }

    /// The depth of recursion, for `cpp::Descent`.
    int depth = 0;

private:
    std::deque<Value> m_values;
    std::deque<Scope> m_scopes;
    std::deque<ChipConfig> m_configs;
    std::size_t m_steps = 0;
    bool m_stopped = false;
    const cpp::Token* m_stoppedAt = nullptr;
};

} // namespace opwright::tree

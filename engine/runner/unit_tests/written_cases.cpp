#include "runner/unit_tests/written_cases.h"

#include "cpp/cursor.h"
#include "cpp/expression.h"
#include "cpp/lexer.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace opwright::runner {
namespace {

using cpp::Tokens;

constexpr std::size_t maxWrittenCases = 256;

/// The items of `{a, b}`.
std::vector<Tokens> itemsOf(Tokens list)
{
    std::vector<Tokens> items;
    if (!list.empty() && list.front().is("{"))
        items = cpp::splitAtCommas(cpp::Cursor(list).group());
    std::erase_if(items, [](Tokens item) { return item.empty(); });
    return items;
}

/// Knows the integer variables that a test has set so far.
class TestNumbers : public cpp::Evaluator
{
public:
    void set(std::string_view name, Tokens value) { m_values[name] = evaluate(value); }

    std::optional<std::vector<std::int64_t>> listIn(Tokens list)
    {
        std::vector<std::int64_t> numbers;
        for (const Tokens item : itemsOf(list)) {
            const std::optional<cpp::Integer> number = evaluate(item);
            if (!number)
                return std::nullopt;
            numbers.push_back(number->value);
        }
        return !list.empty() && list.front().is("{") ? std::optional(numbers) : std::nullopt;
    }

protected:
    std::optional<cpp::Integer> named(cpp::Cursor& cursor) override
    {
        const auto found = m_values.find(cursor.peek().text);
        if (found == m_values.end())
            return Evaluator::named(cursor);
        cursor.next();
        return found->second;
    }

private:
    std::map<std::string_view, std::optional<cpp::Integer>> m_values;
};

class ChainReader
{
public:
    ChainReader(Tokens tokens, const Definition& definition)
        : m_cursor(tokens)
        , m_definition(definition)
    {
    }

    std::vector<Request> cases()
    {
        std::vector<Request> found;
        while (!m_cursor.atEnd() && found.size() < maxWrittenCases) {
            const cpp::Token& token = m_cursor.next();
            if (token.is("StorageShape"))
                readShape();
            else if (token.text.starts_with("int") || token.text.starts_with("uint"))
                readNumber();
            else if (token.is("TilingContextFaker"))
                readChain(found);
        }
        return found;
    }

private:
    /// Up to the end of a declaration, after its name.
    Tokens initialiser()
    {
        if (m_cursor.peek().is("("))
            return m_cursor.group();
        m_cursor.accept("=");
        const std::size_t start = m_cursor.position();
        while (!m_cursor.atEnd() && !m_cursor.peek().is(";") && !m_cursor.peek().is(",")
               && !m_cursor.peek().is(")"))
            m_cursor.skip();
        return m_cursor.since(start);
    }

    void readNumber()
    {
        if (m_cursor.peek().isIdentifier() && m_cursor.peek(1).is("=")) {
            const std::string_view name = m_cursor.next().text;
            m_numbers.set(name, initialiser());
        }
    }

    /// Its first list is the origin shape.
    void readShape()
    {
        m_cursor.accept("&");
        if (!m_cursor.peek().isIdentifier())
            return;
        const std::string_view name = m_cursor.next().text;
        const bool isCall = m_cursor.peek().is("(");
        const Tokens value = initialiser();
        const std::vector<Tokens> lists = isCall ? cpp::splitAtCommas(value) : itemsOf(value);
        m_shapes[name] = lists.empty() ? std::nullopt : m_numbers.listIn(lists.front());
    }

    void readChain(std::vector<Request>& found)
    {
        std::multimap<std::string_view, std::vector<Tokens>> calls;
        m_cursor.skip();
        while (m_cursor.accept(".")) {
            const std::string_view name = m_cursor.next().text;
            if (m_cursor.peek().is("("))
                calls.emplace(name, cpp::splitAtCommas(m_cursor.group()));
        }
        const auto listOf = [&](std::string_view name) {
            const auto call = calls.find(name);
            return call == calls.end() || call->second.empty() ? Tokens() : call->second.front();
        };
        Request request{.attributes = m_definition.attributes, .opType = m_definition.opType};
        std::vector<std::optional<Tensor>> inputs;
        std::vector<std::optional<Tensor>> outputs;
        if (!readTensors(listOf("InputShapes"), inputs)
            || !readTensors(listOf("OutputShapes"), outputs))
            return;
        for (const auto& [name, arguments] : calls) {
            if (name == "NodeInputTd" || name == "NodeOutputTd")
                readDtype(arguments, name == "NodeInputTd" ? inputs : outputs);
        }
        readAttributes(listOf("NodeAttrs"), request.attributes);
        if (!placeInputs(inputs, m_numbers.listIn(listOf("IrInstanceNum")), request))
            return;
        for (const std::optional<Tensor>& output : outputs)
            request.outputs.push_back(output.value_or(Tensor{.shape = {1}}));
        found.push_back(std::move(request));
    }

    /// An absent tensor is `nullptr`. False if a shape is not known.
    bool readTensors(Tokens list, std::vector<std::optional<Tensor>>& tensors) const
    {
        for (const Tokens item : itemsOf(list)) {
            const auto shape = m_shapes.find(item.back().text);
            if (item.back().is("nullptr"))
                tensors.emplace_back();
            else if (shape != m_shapes.end() && shape->second && shape->second->size() <= maxRank
                     && elementCount(*shape->second))
                tensors.emplace_back(Tensor{.shape = *shape->second});
            else
                return false;
        }
        return !tensors.empty();
    }

    void readDtype(std::span<const Tokens> arguments, std::vector<std::optional<Tensor>>& tensors)
    {
        if (arguments.size() < 2 || arguments[1].empty())
            return;
        const std::optional<cpp::Integer> index = m_numbers.evaluate(arguments[0]);
        const Result<Dtype> dtype = parseDtype(arguments[1].back().text);
        if (!index || !dtype || index->value < 0 || index->value >= std::ssize(tensors))
            return;
        if (std::optional<Tensor>& tensor = tensors[static_cast<std::size_t>(index->value)])
            tensor->dtype = *dtype;
    }

    /// Each is `{"name", AnyValue::CreateFrom<T>(value)}`, in the order of the definition.
    void readAttributes(Tokens list, std::vector<Attribute>& attributes)
    {
        const std::vector<Tokens> items = itemsOf(list);
        for (std::size_t index = 0; index < std::min(items.size(), attributes.size()); ++index) {
            const auto open = std::ranges::find(items[index], "(", &cpp::Token::text);
            const Tokens value = open == items[index].end()
                ? Tokens()
                : cpp::Cursor(Tokens(open, items[index].end())).group();
            if (!value.empty())
                readValue(value, attributes[index].value);
        }
    }

    void readValue(Tokens value, AttributeValue& into)
    {
        if (auto* text = std::get_if<std::string>(&into);
            text != nullptr && value.front().text.starts_with('"')) {
            *text = value.front().text.substr(1, value.front().text.size() - 2);
        } else if (auto* list = std::get_if<std::vector<std::int64_t>>(&into)) {
            *list = m_numbers.listIn(value).value_or(*list);
        } else if (auto* real = std::get_if<double>(&into);
                   real != nullptr && value.back().kind == cpp::TokenKind::Number) {
            const std::string digits = cpp::spelling(value);
            std::from_chars(digits.data(), digits.data() + digits.size(), *real);
        } else if (auto* flag = std::get_if<bool>(&into)) {
            *flag = value.front().is("true") || (*flag && !value.front().is("false"));
        } else if (auto* number = std::get_if<std::int64_t>(&into)) {
            if (const std::optional<cpp::Integer> given = m_numbers.evaluate(value))
                *number = given->value;
        }
    }

    /// `counts` are the tensors of each port, where the test gives them.
    bool placeInputs(std::span<const std::optional<Tensor>> inputs,
                     std::optional<std::vector<std::int64_t>> counts, Request& request) const
    {
        const auto isACount = [&](std::int64_t count) {
            return count >= 0 && count <= std::ssize(inputs);
        };
        if (!counts || !std::ranges::all_of(*counts, isACount)
            || std::reduce(counts->begin(), counts->end()) != std::ssize(inputs))
            counts.emplace(inputs.size(), 1);
        if (counts->size() > m_definition.inputs.size())
            return false;
        counts->resize(m_definition.inputs.size());
        for (const std::int64_t count : *counts) {
            std::uint32_t& given = request.irInstances.emplace_back(0);
            for (const std::optional<Tensor>& input :
                 inputs.first(static_cast<std::size_t>(count))) {
                if (input)
                    request.inputs.push_back(*input);
                given += input ? 1 : 0;
            }
            inputs = inputs.subspan(static_cast<std::size_t>(count));
        }
        if (std::ranges::all_of(request.irInstances,
                                [](std::uint32_t count) { return count == 1; }))
            request.irInstances.clear();
        return !request.inputs.empty();
    }

    cpp::Cursor m_cursor;
    const Definition& m_definition;
    TestNumbers m_numbers;
    /// By name, the last that was declared; nothing for one that is not plain numbers.
    std::map<std::string_view, std::optional<Shape>> m_shapes;
};

} // namespace

std::vector<Request> casesWrittenIn(std::string_view text, const Definition& definition)
{
    const std::vector<cpp::Token> tokens = cpp::lex(text);
    return ChainReader(tokens, definition).cases();
}

} // namespace opwright::runner

#include "check/listings/placed_json.h"

#include "core/json.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// The parser tells its handler no positions, but reads through this, which keeps count.
struct CountingIterator
{
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;
    const char** reached = nullptr;

    reference operator*() const { return *at; }
    CountingIterator& operator++()
    {
        *reached = ++at;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

class PlacedJsonBuilder final : public Json::json_sax_t
{
public:
    explicit PlacedJsonBuilder(std::string_view text)
        : m_text(text)
        , m_reached(text.data())
    {
    }

    tl::expected<PlacedJson, JsonMistake> read() &&
    {
        if (!Json::sax_parse(CountingIterator{m_text.data(), &m_reached},
                             CountingIterator{m_text.data() + m_text.size(), &m_reached}, this))
            return tl::unexpected(m_mistake);
        return std::move(m_values.front());
    }

    bool null() override { return add(Kind::Null, std::string_view("null").size()); }
    bool boolean(bool) override { return add(Kind::Other); }
    bool number_integer(number_integer_t) override { return add(Kind::Other); }
    bool number_float(number_float_t, const string_t&) override { return add(Kind::Other); }
    bool binary(binary_t&) override { return add(Kind::Other); }
    bool number_unsigned(number_unsigned_t number) override
    {
        std::string digits = std::to_string(number);
        // The parser has read one character more, unless the text ends here.
        const std::size_t end = isDigit(m_text[offset() - 1]) ? offset() : offset() - 1;
        const Range range{end - digits.size(), end};
        m_values.push_back({Kind::Other, std::exchange(m_key, {}), std::move(digits), range});
        return true;
    }
    bool string(string_t& text) override
    {
        add(Kind::Text, offset() - m_text.rfind('"', offset() - 2));
        m_values.back().text = text;
        return true;
    }
    bool key(string_t& name) override
    {
        m_key = name;
        return true;
    }
    bool start_object(std::size_t) override { return open(Kind::Object); }
    bool start_array(std::size_t) override { return open(Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override
    {
        const std::string_view what = error.what();
        const std::size_t cause = what.find(" - ");
        const std::string_view reason =
            what.substr(cause == std::string_view::npos ? what.find("] ") + 2 : cause + 3);
        m_mistake = {
            last(1),
            Message::tr("not valid JSON: {}", reason.substr(0, reason.find("; last read")))};
        return false;
    }

private:
    using Kind = PlacedJson::Kind;

    std::size_t offset() const { return static_cast<std::size_t>(m_reached - m_text.data()); }
    Range last(std::size_t length) const
    {
        return {offset() - std::min(length, offset()), offset()};
    }

    bool add(Kind kind, std::size_t length = 1)
    {
        m_values.push_back({.kind = kind, .key = std::exchange(m_key, {}), .range = last(length)});
        return true;
    }

    bool open(Kind kind)
    {
        if (std::ssize(m_open) > maxJsonDepth) {
            m_mistake = {last(1), Message::tr("JSON nested more than {} deep", maxJsonDepth)};
            return false;
        }
        m_open.push_back(m_values.size());
        return add(kind);
    }

    bool close()
    {
        const auto parent = m_values.begin() + static_cast<std::ptrdiff_t>(m_open.back());
        parent->children.assign(std::make_move_iterator(parent + 1),
                                std::make_move_iterator(m_values.end()));
        m_values.erase(parent + 1, m_values.end());
        m_open.pop_back();
        return true;
    }

    std::string_view m_text;
    const char* m_reached;
    /// Each open object or list, followed by what it holds so far.
    std::vector<PlacedJson> m_values;
    std::vector<std::size_t> m_open;
    std::string m_key;
    JsonMistake m_mistake;
};

/// The vendor's scripts read JSON with Python, which also takes NaN and Infinity. They become
/// numbers of the same length.
std::string withFiniteNumbers(std::string text)
{
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            inString = !inString;
        for (const std::string_view word : {"NaN", "Infinity"}) {
            if (!inString && at < text.size() && text.compare(at, word.size(), word) == 0)
                text.replace(at, word.size(), word.size(), '1');
        }
    }
    return text;
}

} // namespace

const PlacedJson* PlacedJson::find(std::string_view name) const
{
    const auto member = std::find_if(children.rbegin(), children.rend(),
                                     [&](const PlacedJson& each) { return each.key == name; });
    return member == children.rend() ? nullptr : &*member;
}

tl::expected<PlacedJson, JsonMistake> readPlacedJson(std::string_view text)
{
    return PlacedJsonBuilder(text).read().or_else([&](const JsonMistake&) {
        return PlacedJsonBuilder(withFiniteNumbers(std::string(text))).read();
    });
}

} // namespace opwright::check

#pragma once

#include "core/json.h"

#include <functional>

namespace opwright {

/// A value in a JSON document that knows its own path, as in `case.inputs[0].shape`. It exists only
/// inside `readJson`, which ends at the first value that is not what was asked for.
class JsonField
{
public:
    struct Fault
    {
        std::string path;
        Message message;
    };

    JsonField operator[](const std::string& key) const;
    std::optional<JsonField> find(const std::string& key) const;
    std::vector<JsonField> items() const;
    /// None where the member is absent.
    std::vector<JsonField> itemsOf(const std::string& key) const;

    std::vector<std::pair<std::string, JsonField>> members() const;
    /// None where the member is absent.
    std::vector<std::pair<std::string, JsonField>> membersOf(const std::string& key) const;
    /// Refuses an object with any other member, and says which was most likely meant.
    void allowOnly(const std::vector<std::string>& keys) const;

    const Json& json() const { return *m_json; }
    bool isText() const { return m_json->is_string(); }
    bool isBoolean() const { return m_json->is_boolean(); }
    std::string text() const;
    bool boolean() const;
    double real() const;
    /// The JSON library would also convert 1.5 or true.
    std::int64_t integer() const;
    std::int64_t integerUpTo(std::int64_t highest) const;

    /// For members that may be absent.
    std::string textOr(const std::string& key, std::string_view fallback) const;
    std::vector<std::string> textsOf(const std::string& key) const;
    bool booleanOr(const std::string& key, bool fallback) const;

    [[noreturn]] void refuse(Message message) const;
    /// The value of something made from this field, whose error is this field's fault.
    template <class T>
    T checked(Result<T> result) const
    {
        if (!result)
            refuse(result.error().message);
        if constexpr (!std::is_void_v<T>)
            return std::move(*result);
    }

    /// Calls `read` with the whole of `json`, and gives what ended that early, if anything did.
    static std::optional<Fault> read(const Json& json,
                                     const std::function<void(const JsonField&)>& read);

private:
    JsonField(const Json& json, std::string path);
    std::string quoted() const;

    const Json* m_json;
    std::string m_path;
};

/// What is wrong, after the path of the value. Given the document's `source`, which may be null,
/// it begins with the file and line.
Message faultText(const JsonField::Fault& fault, const Source& source);

/// What `read` makes of `json`, or the `faultText` of what stopped it.
template <class Read>
auto readJson(const Json& json, const Read& read, const Source& source = {})
    -> Result<std::invoke_result_t<Read, const JsonField&>>
{
    std::invoke_result_t<Read, const JsonField&> value;
    if (const auto fault = JsonField::read(json, [&](const JsonField& all) { value = read(all); }))
        return inputError(faultText(*fault, source));
    return value;
}

} // namespace opwright

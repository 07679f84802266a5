#pragma once

// The vendor's trees fetch nlohmann's JSON library, and many of their sources include it without
// needing it. Where the machine has the library, it is used.
#pragma GCC system_header
#if __has_include_next(<nlohmann/json.hpp>)
#include_next <nlohmann/json.hpp>
#else

#include "hooks.h"

#include <cstring>
#include <iomanip>
#include <stdexcept>
#include <string>
#include <vector>

namespace nlohmann {

/// Holds null or an empty object, which is all the compile info that an Ascend C operator has.
/// Anything more ends the case.
class json
{
public:
    enum class value_t { null, object, array, string, boolean };
    struct exception : std::runtime_error
    {
        using std::runtime_error::runtime_error;
    };
    using parse_error = exception;

    json() = default;
    json(const json& other) = default;
    json(std::initializer_list<json> /*items*/) { lacking(); }
    template <class T, class = std::enable_if_t<!std::is_same_v<T, json>>>
    json(const T& /*value*/)
    {
        lacking();
    }
    json& operator=(const json& other) = default;

    static json parse(const std::string& text)
    {
        if (text != "{}")
            lacking();
        json result;
        result.m_type = value_t::object;
        return result;
    }

    value_t type() const { return m_type; }
    bool is_null() const { return m_type == value_t::null; }
    bool is_object() const { return m_type == value_t::object; }
    bool is_array() const { return false; }
    bool is_string() const { return false; }
    bool is_number() const { return false; }
    bool is_boolean() const { return false; }
    bool is_discarded() const { return false; }
    bool empty() const { return true; }
    size_t size() const { return 0; }
    bool contains(const std::string& /*key*/) const { return false; }
    size_t count(const std::string& /*key*/) const { return 0; }
    const json* find(const std::string& /*key*/) const { return end(); }
    const json* begin() const { return end(); }
    const json* end() const { return this; }
    const json* cend() const { return end(); }
    std::string dump(int /*indent*/ = -1) const { return is_null() ? "null" : "{}"; }

    /// A member that is not there is null.
    template <class Key>
    json& operator[](const Key& /*key*/) const
    {
        static json absent;
        return absent;
    }
    template <class Key>
    json& at(const Key& /*key*/) const
    {
        throw exception("the JSON has no such member");
    }
    template <class T>
    T get() const
    {
        throw exception("the JSON has no such value");
    }
    template <class T>
    void get_to(T& value) const
    {
        value = get<T>();
    }
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
    operator T() const
    {
        return get<T>();
    }
    void push_back(const json& /*item*/) { lacking(); }

private:
    [[noreturn]] static void lacking() { standin::missing("nlohmann/json.hpp"); }

    value_t m_type = value_t::null;
};

} // namespace nlohmann

#endif

#pragma once

#include "chip.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

/// What Opwright and the program that it builds from an operator send each other, in files.
/// Both are built from this header, so the format needs no version. Everything takes a whole
/// number of 8-byte words, which keeps constants and attributes aligned where they lie.
///
///   case        the bytes of its setting, none if as before; the bytes of its inputs and outputs
///   setting     opType, chip, family's short name, core types, `Chip`, `Setting`, compile
///               info, tensors per input and per output, attributes (a list is followed by its
///               slack)
///   tensor      `TensorHeader`, shape, and if it has them origin shape and constant bytes
///   attribute   `AttributeKind`, then its value as text or a list
///   definition  opType, families, inputs, outputs, attributes (name, is required, default),
///               kernel file, kernel entry, `Traits`
///   port        name, presence, `PortTraits`, dtypes, formats
namespace standin::wire {

constexpr size_t maxMemoryBytes = size_t{1} << 30;
constexpr size_t maxTilingBytes = size_t{16} << 20;
constexpr size_t maxCompileInfoBytes = 4096;
/// What is kept of the log of one case.
constexpr size_t maxLogBytes = size_t{64} << 10;
/// The most combinations of dtypes and formats that a definition is multiplied out to.
constexpr size_t maxColumns = 4096;

struct Setting
{
    uint32_t tilingCap;
    uint16_t deterministic;
    uint16_t inferOnly;
};

/// So many zero bytes follow a constant or a list attribute, for operators that read past the end.
constexpr size_t slackBytes = 512;

struct TensorHeader
{
    uint8_t format;
    uint8_t originFormat;
    uint16_t dtype;
    bool hasOriginShape;
    bool constant;
    bool infersShape;
    bool infersDtype;
};

struct PortTraits
{
    bool constant;
    bool initialised;
    bool computesShape;
};

/// What is known of an operator type besides its ports and attributes.
struct Traits
{
    bool tiles;
    bool infersShapes;
    bool infersDtypes;
    bool launchesWhenEmpty;
    bool ragged;
    bool columnsCut;
};

enum class AttributeKind { Int, Float, Bool, String, ListInt, ListFloat, ListBool, ListListInt };
enum class Presence { Required, Optional, Dynamic };

constexpr size_t padded(size_t bytes)
{
    return (bytes + 7) / 8 * 8;
}

class Writer
{
public:
    template <class T>
    void value(const T& value)
    {
        append(&value, sizeof value);
    }
    template <class T>
    void list(const T* items, size_t count)
    {
        value(uint64_t{count * sizeof(T)});
        append(items, count * sizeof(T));
    }
    template <class T>
    void list(const std::vector<T>& items)
    {
        list(items.data(), items.size());
    }
    void text(std::string_view text) { list(text.data(), text.size()); }

    /// Takes the variant of either side, whose alternatives are in the order of `AttributeKind`.
    template <class Variant>
    void attribute(const Variant& content)
    {
        value(static_cast<AttributeKind>(content.index()));
        std::visit([this](const auto& alternative) { this->attributeContent(alternative); },
                   content);
    }

    std::string_view bytes() const { return {m_room.data(), m_size}; }
    void reserve(size_t size) { m_room.reserve(size); }
    void clear() { m_size = 0; }

private:
    void append(const void* data, size_t size)
    {
        if (size == 0)
            return;
        const size_t end = m_size + padded(size);
        if (end > m_room.size())
            m_room.resize(end + std::min<size_t>(end, 16384));
        std::memset(&m_room[end - 8], 0, 8);
        std::memcpy(&m_room[m_size], data, size);
        m_size = end;
    }

    template <class T>
    void attributeContent(const T& content)
    {
        if constexpr (std::is_floating_point_v<T>) {
            list(std::vector{static_cast<float>(content)});
        } else if constexpr (std::is_arithmetic_v<T>) {
            list(&content, 1);
        } else if constexpr (std::is_same_v<T, std::string>) {
            list(content.c_str(), content.size() + 1);
        } else if constexpr (std::is_floating_point_v<typename T::value_type>) {
            list(std::vector<float>(content.begin(), content.end()));
        } else if constexpr (std::is_same_v<T, std::vector<bool>>) {
            list(std::vector<char>(content.begin(), content.end()));
        } else if constexpr (std::is_same_v<T, std::vector<int64_t>>) {
            list(content);
        } else {
            Writer rows;
            for (const auto& row : content)
                rows.list(row);
            text(rows.bytes());
        }
    }

    std::string m_room;
    size_t m_size = 0;
};

/// Never reads past its bytes: what is not there comes as zero or empty, and marks it `broken`.
class Reader
{
public:
    explicit Reader(std::string_view bytes)
        : m_rest(bytes)
    {
    }

    template <class T>
    T value()
    {
        T result{};
        if (const std::string_view bytes = take(sizeof result); !bytes.empty())
            std::memcpy(&result, bytes.data(), sizeof result);
        return result;
    }
    std::string_view text() { return take(value<uint64_t>()); }
    template <class T>
    void list(std::vector<T>& items)
    {
        const std::string_view bytes = text();
        items.resize(bytes.size() / sizeof(T));
        bytes.copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(T));
    }
    template <class T>
    std::vector<T> list()
    {
        std::vector<T> items;
        list(items);
        return items;
    }
    /// A number of entries that follow.
    size_t count()
    {
        const auto entries = value<uint64_t>();
        m_broken = m_broken || entries > m_rest.size();
        return m_broken ? 0 : entries;
    }

    bool atEnd() const { return m_rest.empty(); }
    bool broken() const { return m_broken; }

private:
    std::string_view take(size_t size)
    {
        if (size > m_rest.size() || padded(size) > m_rest.size()) {
            m_broken = true;
            m_rest = {};
            return {};
        }
        const std::string_view part = m_rest.substr(0, size);
        m_rest.remove_prefix(padded(size));
        return part;
    }

    std::string_view m_rest;
    bool m_broken = false;
};

} // namespace standin::wire

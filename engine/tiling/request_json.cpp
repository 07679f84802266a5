#include "tiling/request_json.h"

#include "core/text.h"
#include "tiling/attribute_text.h"

#include <charconv>

namespace opwright::tiling {

namespace {

constexpr std::int64_t maxTilingCap = std::int64_t{1} << 24U;
constexpr std::int64_t maxInstances = 4096;

[[noreturn]] void stopReading(Message message)
{
    throw tl::bad_expected_access<Error>(Error{Error::Kind::Input, std::move(message)});
}

std::string quotedJson(const Json& json)
{
    return abridged(trimmed(jsonLine(json)));
}

std::int64_t integerUpTo(const Json& json, std::int64_t highest)
{
    const std::int64_t value = jsonInteger(json);
    if (value < 0 || value > highest)
        stopReading(Message::tr("{} is not between 0 and {}", value, highest));
    return value;
}

const Json::array_t& listIn(const Json& json)
{
    if (!json.is_array())
        stopReading(Message::tr("{} is not a list", quotedJson(json)));
    return json.get_ref<const Json::array_t&>();
}

template <class T>
T readAs(const Json& json)
{
    if constexpr (std::is_same_v<T, std::int64_t>) {
        return jsonInteger(json);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
        return json.get<T>();
    } else {
        T list;
        for (const Json& item : listIn(json))
            list.push_back(readAs<typename T::value_type>(item));
        return list;
    }
}

Shape readShape(const Json& json)
{
    if (json.is_string())
        return valueOrThrow(parseShape(json.get<std::string>()));
    if (json.size() > maxRank)
        stopReading(Message::tr("a shape has at most {} axes", maxRank));
    return readAs<Shape>(json);
}

std::string bytesOfHex(std::string_view hex)
{
    std::string bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        const std::string_view pair = hex.substr(at, 2);
        std::uint8_t byte = 0;
        if (std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr - pair.data()
            != 2)
            stopReading(Message::tr("'{}' is not pairs of hex digits", abridged(hex)));
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::vector<Tensor> readTensors(const Json& list)
{
    std::vector<Tensor> tensors;
    for (const Json& json : listIn(list)) {
        Tensor& tensor = tensors.emplace_back();
        tensor.shape = readShape(json.at("shape"));
        tensor.dtype = valueOrThrow(parseDtype(json.at("dtype").get<std::string>()));
        // Cases taken from unit tests hold the number of a `ge::Format`.
        const Json format = json.value("format", Json(tensor.format));
        tensor.format =
            format.is_string() ? format.get<std::string>() : std::to_string(jsonInteger(format));
        if (json.contains("originShape"))
            tensor.originShape = readShape(json["originShape"]);
        if (json.contains("constHex"))
            tensor.constBytes = bytesOfHex(json["constHex"].get<std::string>());
    }
    return tensors;
}

Json tensorsJson(std::span<const Tensor> tensors)
{
    Json list = Json::array();
    for (const Tensor& tensor : tensors) {
        Json json{{"shape", tensor.shape}, {"dtype", dtypeName(tensor.dtype)}};
        if (tensor.format != Tensor().format)
            json["format"] = tensor.format;
        if (tensor.originShape)
            json["originShape"] = *tensor.originShape;
        if (tensor.constBytes) {
            std::string hex;
            for (const char byte : *tensor.constBytes)
                hex += formatted("{:02x}", static_cast<std::uint8_t>(byte));
            json["constHex"] = hex;
        }
        list.push_back(std::move(json));
    }
    return list;
}

Attribute readAttribute(const Json& json)
{
    const AttributeValue like = valueOrThrow(emptyAttribute(json.at("type").get<std::string>()));
    return {json.value("name", ""), valueOrThrow(attributeFromJson(json.at("value"), like))};
}

void readPlatformLimits(const Json& json, Soc& soc)
{
    if (json.contains("cores"))
        valueOrThrow(setCores(soc, jsonInteger(json["cores"])));
    if (json.contains("ub"))
        valueOrThrow(setUbBytes(soc, jsonInteger(json["ub"])));
}

} // namespace

Result<> readingJson(const std::function<void()>& read)
{
    try {
        read();
        return {};
    } catch (const tl::bad_expected_access<Error>& stopped) {
        return inputError(stopped.error().message);
    } catch (const Json::exception& stopped) {
        const std::string_view what = stopped.what(); // "[json.exception.…] key 'x' not found"
        return inputError(Message::verbatim(std::string(trimmed(what.substr(what.find(']') + 1)))));
    }
}

std::int64_t jsonInteger(const Json& json)
{
    if (!json.is_number_integer() || (json.is_number_unsigned() && json.get<std::int64_t>() < 0))
        stopReading(Message::tr("{} is not an integer that fits 63 bits", quotedJson(json)));
    return json.get<std::int64_t>();
}

Json attributeJson(const AttributeValue& value)
{
    return std::visit([](const auto& held) { return Json(held); }, value);
}

Result<AttributeValue> attributeFromJson(const Json& json, AttributeValue like)
{
    const auto read = [&]<class T>(T& held) { held = readAs<T>(json); };
    return readingJson([&] { std::visit(read, like); }).map([&] { return like; });
}

Json toJson(const Soc& soc)
{
    if (findSoc(soc.name).value_or(Soc()) == soc)
        return soc.name;
    return {{"name", soc.name},           {"family", soc.family}, {"cores", soc.cores},
            {"cubeCores", soc.cubeCores}, {"ub", soc.ubBytes},    {"ubBlock", soc.ubBlockBytes},
            {"l1", soc.l1Bytes},          {"l2", soc.l2Bytes}};
}

Result<Soc> socFromJson(const Json& json)
{
    if (json.is_string())
        return findSoc(json.get<std::string>());
    Soc soc;
    const auto read = [&] {
        soc.name = json.at("name").get<std::string>();
        soc.family = json.at("family").get<std::string>();
        valueOrThrow(setCores(soc, jsonInteger(json.at("cores"))));
        valueOrThrow(setUbBytes(soc, jsonInteger(json.at("ub"))));
        soc.cubeCores = static_cast<std::uint32_t>(integerUpTo(json.at("cubeCores"), maxCores));
        soc.ubBlockBytes =
            static_cast<std::uint32_t>(integerUpTo(json.at("ubBlock"), maxUbBlockBytes));
        soc.l1Bytes = static_cast<std::uint64_t>(integerUpTo(json.at("l1"), maxUbBytes));
        soc.l2Bytes = static_cast<std::uint64_t>(integerUpTo(json.at("l2"), maxUbBytes));
    };
    return readingJson(read).map([&] { return soc; });
}

Json toJson(const Request& request)
{
    Json attributes = Json::array();
    for (const Attribute& attribute : request.attributes)
        attributes.push_back({{"name", attribute.name},
                              {"type", attributeType(attribute.value)},
                              {"value", attributeJson(attribute.value)}});
    Json json{{"inputs", tensorsJson(request.inputs)},
              {"outputs", tensorsJson(request.outputs)},
              {"attrs", std::move(attributes)},
              {"soc", toJson(presetOf(request.soc))},
              {"cores", request.soc.cores},
              {"ub", request.soc.ubBytes}};
    if (!request.opType.empty())
        json["opType"] = request.opType;
    if (!request.irInstances.empty())
        json["irInstances"] = request.irInstances;
    if (request.tilingCap != defaultTilingCap)
        json["tilingCap"] = request.tilingCap;
    return json;
}

Result<Request> requestFromJson(const Json& json)
{
    Request request;
    const auto read = [&] {
        const Json none = Json::array();
        const auto optionalList = [&](const char* key) -> const Json& {
            return json.contains(key) ? json[key] : none;
        };
        request.inputs = readTensors(json.at("inputs"));
        request.outputs = readTensors(optionalList("outputs"));
        for (const Json& attribute : listIn(optionalList("attrs")))
            request.attributes.push_back(readAttribute(attribute));
        request.soc = valueOrThrow(socFromJson(json.value("soc", Json(defaultSocName))));
        readPlatformLimits(json, request.soc);
        request.opType = json.value("opType", "");
        for (const Json& count : listIn(optionalList("irInstances")))
            request.irInstances.push_back(
                static_cast<std::uint32_t>(integerUpTo(count, maxInstances)));
        if (json.contains("tilingCap"))
            request.tilingCap =
                static_cast<std::size_t>(integerUpTo(json["tilingCap"], maxTilingCap));
    };
    return readingJson(read).map([&] { return std::move(request); });
}

} // namespace opwright::tiling

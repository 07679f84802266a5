#include "tiling/request_json.h"

#include "core/text.h"
#include "standin/protocol/wire.h"
#include "tiling/attribute_text.h"

namespace opwright::tiling {

namespace {

constexpr std::int64_t maxInstances = 4096;

template <class T>
T valueIn(const JsonField& field)
{
    if constexpr (std::is_same_v<T, std::int64_t>) {
        return field.integer();
    } else if constexpr (std::is_same_v<T, double>) {
        return field.real();
    } else if constexpr (std::is_same_v<T, bool>) {
        return field.boolean();
    } else if constexpr (std::is_same_v<T, std::string>) {
        return field.text();
    } else {
        T list;
        for (const JsonField& item : field.items())
            list.push_back(valueIn<typename T::value_type>(item));
        return list;
    }
}

Shape shapeIn(const JsonField& field)
{
    if (field.isText())
        return field.checked(parseShape(field.text()));
    auto shape = valueIn<Shape>(field);
    if (shape.size() > maxRank)
        field.refuse(Message::tr("a shape has at most {} axes", maxRank));
    return shape;
}

std::string hexBytesIn(const JsonField& field)
{
    std::optional<std::string> bytes = parseHex(field.text());
    if (!bytes)
        field.refuse(Message::tr("'{}' is not pairs of hex digits", abridged(field.text())));
    return std::move(*bytes);
}

Tensor tensorIn(const JsonField& field)
{
    const JsonField dtype = field["dtype"];
    Tensor tensor{.shape = shapeIn(field["shape"]),
                  .dtype = dtype.checked(parseDtype(dtype.text()))};
    // Cases taken from unit tests hold the number of a `ge::Format`.
    if (const std::optional<JsonField> format = field.find("format"))
        tensor.format = format->isText() ? format->text() : std::to_string(format->integer());
    if (const std::optional<JsonField> shape = field.find("originShape"))
        tensor.originShape = shapeIn(*shape);
    if (const std::optional<JsonField> hex = field.find("constHex"))
        tensor.constBytes = hexBytesIn(*hex);
    return tensor;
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
        if (tensor.constBytes)
            json["constHex"] = hexText(*tensor.constBytes);
        list.push_back(std::move(json));
    }
    return list;
}

Attribute attributeIn(const JsonField& field)
{
    const JsonField type = field["type"];
    return {field.textOr("name", ""),
            attributeValueIn(field["value"], type.checked(emptyAttribute(type.text())))};
}

Soc socIn(const JsonField& field)
{
    if (field.isText())
        return field.checked(findSoc(field.text()));
    Soc soc{.name = field["name"].text(),
            .family = field["family"].text(),
            .cubeCores = static_cast<std::uint32_t>(field["cubeCores"].integerUpTo(maxCores)),
            .ubBlockBytes =
                static_cast<std::uint32_t>(field["ubBlock"].integerUpTo(maxUbBlockBytes)),
            .l1Bytes = static_cast<std::uint64_t>(field["l1"].integerUpTo(maxUbBytes)),
            .l2Bytes = static_cast<std::uint64_t>(field["l2"].integerUpTo(maxUbBytes))};
    field["cores"].checked(setCores(soc, field["cores"].integer()));
    field["ub"].checked(setUbBytes(soc, field["ub"].integer()));
    return soc;
}

Json socJson(const Soc& soc)
{
    if (findSoc(soc.name).value_or(Soc()) == soc)
        return soc.name;
    return {{"name", soc.name},           {"family", soc.family}, {"cores", soc.cores},
            {"cubeCores", soc.cubeCores}, {"ub", soc.ubBytes},    {"ubBlock", soc.ubBlockBytes},
            {"l1", soc.l1Bytes},          {"l2", soc.l2Bytes}};
}

} // namespace

Json attributeJson(const AttributeValue& value)
{
    return std::visit([](const auto& held) { return Json(held); }, value);
}

AttributeValue attributeValueIn(const JsonField& field, AttributeValue like)
{
    std::visit([&]<class T>(T& held) { held = valueIn<T>(field); }, like);
    return like;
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
              {"soc", socJson(presetOf(request.soc))},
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

Request requestIn(const JsonField& field)
{
    Request request{.opType = field.textOr("opType", "")};
    for (const JsonField& tensor : field["inputs"].items())
        request.inputs.push_back(tensorIn(tensor));
    for (const JsonField& tensor : field.itemsOf("outputs"))
        request.outputs.push_back(tensorIn(tensor));
    for (const JsonField& attribute : field.itemsOf("attrs"))
        request.attributes.push_back(attributeIn(attribute));
    for (const JsonField& count : field.itemsOf("irInstances"))
        request.irInstances.push_back(static_cast<std::uint32_t>(count.integerUpTo(maxInstances)));
    if (const std::optional<JsonField> cap = field.find("tilingCap"))
        request.tilingCap =
            static_cast<std::size_t>(cap->integerUpTo(standin::wire::maxTilingBytes));

    const std::optional<JsonField> soc = field.find("soc");
    request.soc = soc ? socIn(*soc) : defaultSoc();
    if (const std::optional<JsonField> cores = field.find("cores"))
        cores->checked(setCores(request.soc, cores->integer()));
    if (const std::optional<JsonField> ub = field.find("ub"))
        ub->checked(setUbBytes(request.soc, ub->integer()));
    return request;
}

Result<Request> requestFromJson(const Json& json)
{
    return readJson(json, requestIn);
}

} // namespace opwright::tiling

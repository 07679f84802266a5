#include "tiling/request_json.h"

#include "core/text.h"
#include "standin/protocol/wire.h"
#include "tiling/attribute_text.h"

#include <cmath>

namespace opwright::tiling {

namespace {

constexpr std::int64_t maxInstances = 4096;

/// JSON has no number for what is not finite.
double realIn(const JsonField& field)
{
    if (!field.isText())
        return field.real();
    const std::string text = field.text();
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (*end != '\0' || std::isfinite(value))
        field.refuse(Message::tr(
            "'{}' is text; write a number, or one of the texts inf, -inf and nan", abridged(text)));
    return value;
}

Json realJson(double value)
{
    if (std::isnan(value))
        return "nan";
    return std::isinf(value) ? Json(value > 0 ? "inf" : "-inf") : Json(value);
}

template <class T>
T valueIn(const JsonField& field)
{
    if constexpr (std::is_same_v<T, std::int64_t>) {
        return field.integer();
    } else if constexpr (std::is_same_v<T, double>) {
        return realIn(field);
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

/// Cases taken from unit tests hold the number of a `ge::Format`.
std::string formatIn(const JsonField& field)
{
    return field.isText() ? field.text() : std::to_string(field.integer());
}

Tensor tensorIn(const JsonField& field, bool isOutput)
{
    Tensor tensor{.infersShape = isOutput && !field.find("shape"),
                  .infersDtype = isOutput && !field.find("dtype"),
                  .file = field.textOr("file", ""),
                  .expectFile = field.textOr("expectFile", "")};
    if (!tensor.infersDtype)
        tensor.dtype = field["dtype"].checked(parseDtype(field["dtype"].text()));
    if (!tensor.infersShape)
        tensor.shape = shapeIn(field["shape"]);
    if (const std::optional<JsonField> format = field.find("format"))
        tensor.format = formatIn(*format);
    if (const std::optional<JsonField> format = field.find("originFormat"))
        tensor.originFormat = formatIn(*format);
    if (const std::optional<JsonField> shape = field.find("originShape"))
        tensor.originShape = shapeIn(*shape);
    if (const std::optional<JsonField> hex = field.find("constHex"))
        tensor.constBytes = hexBytesIn(*hex);
    return tensor;
}

Json tensorJson(const Tensor& tensor)
{
    Json json = Json::object();
    if (!tensor.infersShape)
        json["shape"] = tensor.shape;
    if (!tensor.infersDtype)
        json["dtype"] = dtypeName(tensor.dtype);
    if (tensor.format != Tensor().format)
        json["format"] = tensor.format;
    if (!tensor.originFormat.empty())
        json["originFormat"] = tensor.originFormat;
    if (tensor.originShape)
        json["originShape"] = *tensor.originShape;
    if (tensor.constBytes)
        json["constHex"] = hexText(*tensor.constBytes);
    if (!tensor.file.empty())
        json["file"] = tensor.file;
    if (!tensor.expectFile.empty())
        json["expectFile"] = tensor.expectFile;
    return json;
}

Json tensorsJson(std::span<const Tensor> tensors)
{
    Json list = Json::array();
    for (const Tensor& tensor : tensors)
        list.push_back(tensorJson(tensor));
    return list;
}

/// True or false, or 1 or 0.
bool switchIn(const JsonField& field)
{
    try {
        return field.boolean();
    } catch (...) {
        return field.integerUpTo(1) == 1;
    }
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
    const std::string name = field["name"].text();
    const std::string family = field["family"].text();
    // The members that may be absent are then those of the chip's nearest relative.
    Soc soc = findSoc(name).value_or(findSoc(family).value_or(Soc()));
    soc.name = name;
    soc.family = family;
    const auto read = [&]<class T>(const JsonField& member, T& place, std::int64_t highest) {
        place = static_cast<T>(member.integerUpTo(highest));
    };
    read(field["cubeCores"], soc.cubeCores, maxCores);
    read(field["ubBlock"], soc.ubBlockBytes, maxUbBlockBytes);
    read(field["l1"], soc.l1Bytes, maxUbBytes);
    read(field["l2"], soc.l2Bytes, maxUbBytes);
    const auto readIfThere = [&](const char* key, auto& place, std::int64_t highest) {
        if (const std::optional<JsonField> member = field.find(key))
            read(*member, place, highest);
    };
    readIfThere("vectorCores", soc.vectorCores, maxCores);
    readIfThere("l0a", soc.l0aBytes, maxUbBytes);
    readIfThere("l0b", soc.l0bBytes, maxUbBytes);
    readIfThere("l0c", soc.l0cBytes, maxUbBytes);
    readIfThere("memory", soc.memoryBytes, maxMemoryBytes);
    readIfThere("ddrRate", soc.ddrRate, maxRate);
    readIfThere("l2Rate", soc.l2Rate, maxRate);
    field["cores"].checked(setCores(soc, field["cores"].integer()));
    field["ub"].checked(setUbBytes(soc, field["ub"].integer()));
    return soc;
}

Json socJson(const Soc& soc)
{
    if (findSoc(soc.name).value_or(Soc()) == soc)
        return soc.name;
    return {
        {"name", soc.name},           {"family", soc.family},   {"cores", soc.cores},
        {"cubeCores", soc.cubeCores}, {"ub", soc.ubBytes},      {"ubBlock", soc.ubBlockBytes},
        {"l1", soc.l1Bytes},          {"l2", soc.l2Bytes},      {"vectorCores", soc.vectorCores},
        {"l0a", soc.l0aBytes},        {"l0b", soc.l0bBytes},    {"l0c", soc.l0cBytes},
        {"memory", soc.memoryBytes},  {"ddrRate", soc.ddrRate}, {"l2Rate", soc.l2Rate}};
}

/// Adds a message for each member of `object`, if it is one, that is not among the `known`.
void findStrayMembers(const Json& object, const std::string& path,
                      std::span<const std::string> known, std::vector<Message>& messages)
{
    if (!object.is_object())
        return;
    for (const auto& member : object.items()) {
        if (std::ranges::count(known, member.key()) > 0)
            continue;
        const std::string name = path + abridged(member.key());
        if (const std::optional<std::string> near = closestWord(member.key(), known))
            messages.push_back(Message::tr(
                "a case has no member '{}', so it is not read; did you mean {}?", name, *near));
        else
            messages.push_back(Message::tr(
                "a case has no member '{}', so it is not read; the valid members are: {}", name,
                joined(known, ", ")));
    }
}

} // namespace

Json attributeJson(const AttributeValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return realJson(*number);
    if (const auto* numbers = std::get_if<std::vector<double>>(&value)) {
        Json list = Json::array();
        for (const double number : *numbers)
            list.push_back(realJson(number));
        return list;
    }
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
    if (request.deterministic)
        json["deterministic"] = true;
    if (!request.compileInfoBytes().empty())
        json["compileInfoHex"] = hexText(request.compileInfoBytes());
    return json;
}

Request requestIn(const JsonField& field)
{
    Request request{.opType = field.textOr("opType", "")};
    for (const JsonField& tensor : field["inputs"].items())
        request.inputs.push_back(tensorIn(tensor, false));
    for (const JsonField& tensor : field.itemsOf("outputs"))
        request.outputs.push_back(tensorIn(tensor, true));
    for (const JsonField& attribute : field.itemsOf("attrs"))
        request.attributes.push_back(attributeIn(attribute));
    for (const JsonField& count : field.itemsOf("irInstances"))
        request.irInstances.push_back(static_cast<std::uint32_t>(count.integerUpTo(maxInstances)));
    if (const std::optional<JsonField> cap = field.find("tilingCap"))
        request.tilingCap =
            static_cast<std::size_t>(cap->integerUpTo(standin::wire::maxTilingBytes));
    if (const std::optional<JsonField> deterministic = field.find("deterministic"))
        request.deterministic = switchIn(*deterministic);

    const std::optional<JsonField> soc = field.find("soc");
    request.soc = soc ? socIn(*soc) : defaultSoc();
    if (const std::optional<JsonField> cores = field.find("cores"))
        cores->checked(setCores(request.soc, cores->integer()));
    if (const std::optional<JsonField> ub = field.find("ub"))
        ub->checked(setUbBytes(request.soc, ub->integer()));
    if (const std::optional<JsonField> hex = field.find("compileInfoHex"))
        request.compileInfo = {hexBytesIn(*hex), request.soc};
    return request;
}

std::vector<Message> strayMembers(const Json& json)
{
    using Names = std::vector<std::string>;
    static const Names ofCase{"inputs",      "outputs",   "attrs",         "soc",
                              "cores",       "ub",        "opType",        "operator",
                              "irInstances", "tilingCap", "deterministic", "expect",
                              "tree",        "needs",     "why",           "compileInfoHex"};
    static const Names ofInput{"shape",        "dtype",    "format", "originShape",
                               "originFormat", "constHex", "file",   "name"};
    static const Names ofOutput{"shape",        "dtype", "format",     "originShape",
                                "originFormat", "file",  "expectFile", "name"};
    static const Names ofAttribute{"name", "type", "value"};
    static const Names ofSoc{"name", "family",  "cores",  "cubeCores", "vectorCores",
                             "ub",   "ubBlock", "l0a",    "l0b",       "l0c",
                             "l1",   "l2",      "memory", "ddrRate",   "l2Rate"};

    std::vector<Message> messages;
    findStrayMembers(json, "", ofCase, messages);
    for (const auto& [key, known] :
         {std::pair{"inputs", &ofInput}, {"outputs", &ofOutput}, {"attrs", &ofAttribute}}) {
        const auto list = json.find(key);
        for (std::size_t index = 0; list != json.end() && list->is_array() && index < list->size();
             ++index)
            findStrayMembers((*list)[index], formatted("{}[{}].", key, index), *known, messages);
    }
    if (const auto soc = json.find("soc"); soc != json.end())
        findStrayMembers(*soc, "soc.", ofSoc, messages);
    return messages;
}

Result<Request> requestFromJson(const Json& json)
{
    return readJson(json, requestIn);
}

} // namespace opwright::tiling

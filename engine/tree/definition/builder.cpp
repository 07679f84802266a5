#include "tree/definition/builder.h"

#include "core/format.h"
#include "core/lists.h"
#include "core/text.h"
#include "tree/definition/literals.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::tree {
namespace {

using Kind = Value::Kind;

bool isOneOf(const cpp::Token& token, std::initializer_list<std::string_view> names)
{
    return std::ranges::count(names, token.text) > 0;
}

void setValue(Settings& settings, const std::string& key, std::string value)
{
    const auto known = std::ranges::find(settings, key, &Settings::value_type::first);
    if (known == settings.end())
        settings.emplace_back(key, std::move(value));
    else
        known->second = std::move(value);
}

std::string withSmallInitial(std::string_view name)
{
    return lowered(name.substr(0, 1)).append(name.substr(1));
}

TypeList* listSetBy(Port& port, const cpp::Token& method)
{
    if (isOneOf(method, {"DataType", "DataTypeList"}))
        return &port.dtypes;
    if (isOneOf(method, {"Format", "FormatList"}))
        return &port.formats;
    if (method.is("UnknownShapeFormat"))
        return &port.unknownShapeFormats;
    if (method.is("DataTypeForBinQuery"))
        return &port.binaryDtypes;
    return method.is("FormatForBinQuery") ? &port.binaryFormats : nullptr;
}

/// The number of the item that `name` names, which is added if it is new.
template <class Item>
std::int64_t numberOf(std::vector<Item>& items, const Value& name)
{
    if (const Item* known = findNamed(items, name.text))
        return known - items.data();
    items.emplace_back().name = {name.text, placeOf(*name.token)};
    return std::ssize(items) - 1;
}

} // namespace

Value* DefinitionBuilder::call(Value& object, const Call& call)
{
    const auto index = static_cast<std::size_t>(object.integer);
    bool known = false;
    switch (object.kind) {
    case Kind::Operator: return callOperator(object, call);
    case Kind::AiCore:
        if (call.name.is("AddConfig"))
            return addConfig(object, call);
        known = call.name.text.starts_with("Set") || call.name.is("LaunchWithZeroEleOutputTensors");
        break;
    case Kind::Config:
        if (isOneOf(call.name, {"Input", "Output"}))
            return port(&object, call);
        known = setSetting(object.config->settings, call, false);
        break;
    case Kind::AiCpu: known = setSetting(m_definition.aicpuSettings, call, true); break;
    case Kind::Mc2:
        known = isOneOf(call.name, {"HcclGroup", "HcclServerType"});
        if (call.name.is("HcclGroup") && !call.arguments.empty()) {
            const Value* groups = call.argument(0, Kind::List);
            for (const Value* group : groups != nullptr ? groups->items : call.arguments)
                addOnce(m_definition.hcclGroups, group->text);
        }
        break;
    case Kind::Attribute: known = setAttribute(m_definition.attributes[index], call); break;
    default: {
        Ports* owner = object.config;
        std::vector<Port>& ports =
            (owner != nullptr ? *owner : m_definition).side(object.is(Kind::Output));
        known = setPort(ports[index], object, call);
    }
    }
    if (!known)
        m_heap.stop(&call.name);
    return &object;
}

Value* DefinitionBuilder::makeConfig(bool forChip)
{
    ChipConfig config;
    if (forChip)
        config.settings = {
            {"dynamicCompileStatic.flag", "true"}, {"dynamicFormat.flag", "true"},
            {"dynamicRankSupport.flag", "true"},   {"dynamicShapeSupport.flag", "true"},
            {"needCheckSupport.flag", "false"},    {"precision_reduce.flag", "true"}};
    return m_heap.config(std::move(config));
}

Value* DefinitionBuilder::callOperator(Value& object, const Call& call)
{
    const Value* name = call.argument(0, Kind::Text);
    if (isOneOf(call.name, {"Input", "Output"}))
        return port(nullptr, call);
    if (call.name.is("Attr") && name != nullptr && m_heap.spend(m_definition.attributes.size()))
        return m_heap.make({.kind = Kind::Attribute,
                            .token = name->token,
                            .integer = numberOf(m_definition.attributes, *name)});
    if (call.name.is("AICore"))
        return m_heap.make({.kind = Kind::AiCore});
    if (call.name.is("MC2"))
        return m_heap.make({.kind = Kind::Mc2});
    if (isOneOf(call.name, {"AICPU", "HostCPU"})) {
        if (m_definition.aicpuSettings.empty())
            m_definition.aicpuSettings = {{"opInfo.engine", "DNN_VM_AICPU"}};
        return m_heap.make({.kind = Kind::AiCpu});
    }
    if (call.name.is("SetInferShape"))
        m_definition.setsInferShape = true;
    else if (call.name.is("EnableFallBack"))
        m_definition.fallsBack = true;
    else if (!isOneOf(call.name,
                      {"SetInferDataType", "SetInferShapeRange", "FormatMatchMode", "Comment"}))
        m_heap.stop(&call.name);
    return &object;
}

Value* DefinitionBuilder::addConfig(Value& object, const Call& call)
{
    const Value* soc = call.argument(0, Kind::Text);
    const Value* given =
        call.arguments.size() == 1 ? makeConfig(true) : call.argument(1, Kind::Config);
    if (soc == nullptr || given == nullptr) {
        m_heap.stop(&call.name);
        return &object;
    }
    ChipConfig config = std::move(*m_heap.config(*given->config)->config);
    config.soc = {soc->text, placeOf(*soc->token)};
    m_heap.spend(m_definition.configs.size());
    std::erase_if(m_definition.configs,
                  [&](const ChipConfig& earlier) { return earlier.soc.text == soc->text; });
    m_definition.configs.push_back(std::move(config));
    return &object;
}

Value* DefinitionBuilder::port(Value* config, const Call& call)
{
    const Value* name = call.argument(0, Kind::Text);
    if (name == nullptr) {
        m_heap.stop(&call.name);
        return m_heap.unknown();
    }
    const bool output = call.name.is("Output");
    ChipConfig* owner = config != nullptr ? config->config : nullptr;
    std::vector<Port>& ports = owner != nullptr ? owner->side(output) : m_definition.side(output);
    m_heap.spend(ports.size());
    return m_heap.make({.kind = output ? Kind::Output : Kind::Input,
                        .token = name->token,
                        .integer = numberOf(ports, *name),
                        .config = owner});
}

bool DefinitionBuilder::setPort(Port& port, const Value& handle, const Call& call)
{
    if (TypeList* list = listSetBy(port, call.name)) {
        // A config is often changed and added again for another chip.
        if (list == &port.dtypes && list->given() && handle.config == nullptr
            && placeOf(*handle.token) != port.name.place)
            port.repeated = placeOf(*handle.token);
        *list = typeList(call);
    } else if (call.name.is("ParamType")) {
        port.paramType = lowered(textOf(call, 0, Kind::Constant));
        return !port.paramType.empty();
    } else if (call.name.is("ValueDepend")) {
        port.valueDepend = lowered(textOf(call, 0, Kind::Constant));
        return !port.valueDepend.empty();
    } else if (isOneOf(call.name, {"Scalar", "ScalarList"})) {
        port.scalar = true;
    } else if (call.name.is("OutputShapeDependOnCompute")) {
        port.shapeDependsOnCompute = true;
    } else if (call.name.is("InitValue") && call.arguments.size() == 1) {
        port.initValue = initValueText(*call.arguments[0]).value_or("");
        if (port.initValue.empty())
            noteUnread(call.name);
    } else {
        return setPortRelation(port, call)
            || isOneOf(call.name, {"AutoContiguous", "IgnoreContiguous", "Version", "Comment"});
    }
    return true;
}

bool DefinitionBuilder::setPortRelation(Port& port, const Call& call)
{
    const Value* input = call.argument(0, Kind::Text);
    if (call.name.is("To")) {
        if (input != nullptr)
            port.toInput = input->text;
        else
            port.toDtype = iniWordOf(textOf(call, 0, Kind::Constant)).value_or("");
        return input != nullptr || !port.toDtype.empty();
    }
    if (!call.name.is("Follow") || input == nullptr)
        return false;
    const std::string what = call.arguments.size() > 1 ? textOf(call, 1, Kind::Constant) : "ALL";
    port.follows = input->text;
    port.followsDtype = what == "ALL" || what == "DTYPE";
    port.followsFormat = what == "ALL" || what == "FORMAT";
    port.followsShape = what == "ALL" || what == "SHAPE";
    return !what.empty();
}

bool DefinitionBuilder::setAttribute(Attribute& attribute, const Call& call)
{
    if (call.name.is("AttrType")) {
        const std::string option = textOf(call, 0, Kind::Constant);
        attribute.required = attribute.required && option != "OPTIONAL";
        return !option.empty();
    }
    if (!isOneOf(
            call.name,
            {"Bool", "Int", "Float", "String", "ListBool", "ListInt", "ListFloat", "ListListInt"}))
        return isOneOf(call.name, {"Version", "Comment"});
    if (!m_typedAttributes.insert(attribute.name.text).second)
        attribute.repeated = placeOf(call.name);
    attribute.type = call.name.is("String") ? "str" : withSmallInitial(call.name.text);
    const std::optional<std::string> text =
        defaultValueText(attribute.type, call.arguments.empty() ? nullptr : call.arguments[0]);
    if (!text)
        noteUnread(call.name);
    attribute.defaultValue = text.value_or("");
    return true;
}

bool DefinitionBuilder::setSetting(Settings& settings, const Call& call, bool aicpu)
{
    const std::string_view name = call.name.text;
    const Value* flag = call.argument(0, Kind::Integer);
    m_heap.spend(settings.size());
    if (name == "ExtendCfgInfo") {
        setValue(settings, textOf(call, 0, Kind::Text), textOf(call, 1, Kind::Text));
    } else if (aicpu && flag != nullptr) {
        setValue(settings, "opInfo." + withSmallInitial(name),
                 flag->integer != 0 ? "True" : "False");
    } else if (aicpu) {
        setValue(settings, "opInfo." + withSmallInitial(name), textOf(call, 0, Kind::Text));
    } else if (name.ends_with("Flag") && flag != nullptr) {
        const std::string group = name == "PrecisionReduceFlag"
            ? "precision_reduce"
            : withSmallInitial(name).substr(0, name.rfind("Flag"));
        setValue(settings, group + ".flag", flag->integer != 0 ? "true" : "false");
    } else {
        return false;
    }
    return true;
}

TypeList DefinitionBuilder::typeList(const Call& call)
{
    TypeList list{.place = placeOf(call.name), .multiplies = call.name.text.ends_with("List")};
    const Value* given = call.argument(0, Kind::List);
    // `{list}` copies the list.
    if (given != nullptr && given->items.size() == 1 && given->items[0]->is(Kind::List))
        given = given->items[0];
    list.known = given != nullptr && m_heap.spend(given->items.size())
        && std::ranges::all_of(given->items,
                               [](const Value* item) { return item->is(Kind::Constant); });
    if (!list.known) {
        noteUnread(call.name);
        return list;
    }
    list.items.reserve(given->items.size());
    for (const Value* item : given->items)
        list.items.push_back({iniWordOf(item->text).value_or(item->text), placeOf(*item->token)});
    return list;
}

std::string DefinitionBuilder::textOf(const Call& call, std::size_t index, Kind kind)
{
    if (const Value* value = call.argument(index, kind))
        return value->text;
    noteUnread(call.name);
    return {};
}

void DefinitionBuilder::noteUnread(const cpp::Token& token)
{
    if (!m_definition.unread)
        m_definition.unread = placeOf(token);
}

} // namespace opwright::tree

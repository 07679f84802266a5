#include "scaffold/spec.h"

#include "core/naming.h"
#include "core/soc.h"
#include "core/text.h"
#include "stub/names.h"

#include <algorithm>
#include <set>

namespace opwright::scaffold {
namespace {

constexpr std::size_t maxNameLength = 64;

/// Whether the generated code can use `name` for a function or one of its parameters.
bool isUsable(const std::string& name)
{
    static const std::set<std::string, std::less<>> taken{
        "workspace", "tiling", "tilingData", "op",    "kernelMode", "shareStart", "shareLeft",
        "std",       "half",   "assert",     "linux", "unix",       "errno",      "printf"};
    return name.size() <= maxNameLength && stub::isIdentifier(name) && !name.starts_with('_')
        && !name.ends_with('_') && !stub::isReserved(name) && !stub::isKnownType(name)
        && !taken.contains(name);
}

Result<> settleName(Spec& spec)
{
    const std::string type = inCamelCase(spec.name);
    if (!stub::isIdentifier(spec.name) || !stub::isIdentifier(type) || type.size() > maxNameLength)
        return usageError(Message::tr("'{}' cannot name an operator; use up to {} English letters "
                                      "and digits, as in AddScale",
                                      abridged(spec.name), maxNameLength));
    if (!isUsable(inSnakeCase(type)) || type == "OpDef")
        return usageError(Message::tr("the kernel of {} would be called '{}', which C++ or the "
                                      "kernel uses already; choose another name",
                                      type, inSnakeCase(type)));
    spec.name = type;
    return {};
}

Result<> settlePort(Port& port, std::size_t columns)
{
    if (!isUsable(port.name))
        return usageError(Message::tr("'{}' cannot name a port: it is not a C++ identifier, or C++ "
                                      "or the kernel uses it already",
                                      abridged(port.name)));
    if (port.dtypes.size() != columns && port.dtypes.size() != 1)
        return usageError(
            Message::tr("'{}' has {} dtypes, and another port has {}. The lists pair up by "
                        "position, so give each port that many, or only one",
                        port.name, port.dtypes.size(), columns));
    std::vector<std::string> names;
    for (const Dtype dtype : offeredDtypes())
        names.emplace_back(dtypeName(dtype));
    for (const Dtype dtype : port.dtypes) {
        if (std::ranges::count(offeredDtypes(), dtype) == 0)
            return usageError(Message::tr("a new operator cannot be created with {}; use one of {}",
                                          dtypeName(dtype), joined(names, ", ")));
    }
    port.dtypes.resize(columns, Dtype(port.dtypes.front()));
    return {};
}

Result<> settlePorts(Spec& spec)
{
    std::size_t columns = 1;
    for (const std::vector<Port>* ports : {&spec.inputs, &spec.outputs}) {
        if (ports->empty() || ports->size() > maxPorts)
            return usageError(
                Message::tr("a new operator has 1 to {0} inputs and 1 to {0} outputs", maxPorts));
        for (const Port& port : *ports)
            columns = std::max(columns, port.dtypes.size());
    }
    std::set<std::string> names;
    for (std::vector<Port>* ports : {&spec.inputs, &spec.outputs}) {
        for (Port& port : *ports) {
            if (Result<> done = settlePort(port, columns); !done)
                return done;
            // The build names a macro after each, in capitals.
            if (!names.insert(lowered(inCamelCase(port.name))).second)
                return usageError(Message::tr(
                    "'{}' is too similar to the name of another port; choose a different name",
                    port.name));
        }
    }
    return {};
}

/// The inputs' dtypes choose the kernel, so they must tell the combinations apart.
Result<> requireDistinctColumns(const Spec& spec)
{
    std::set<std::vector<std::string>> seen;
    for (std::size_t column = 0; column < spec.inputs.front().dtypes.size(); ++column) {
        std::vector<std::string> names;
        names.reserve(spec.inputs.size());
        for (const Port& port : spec.inputs)
            names.emplace_back(dtypeName(port.dtypes[column]));
        if (!seen.insert(names).second)
            return usageError(Message::tr("two combinations have the input dtypes {}, so the "
                                          "dtypes of the outputs could not be inferred from them",
                                          joined(names, ", ")));
    }
    return {};
}

Result<> settleFamilies(Spec& spec)
{
    const std::vector<std::string> offered = offeredFamilies();
    std::set<std::string> families;
    for (const std::string& name : spec.families) {
        const Result<Soc> soc = findSoc(name);
        if (!soc || std::ranges::count(offered, soc->family) == 0)
            return usageError(
                Message::tr("a new operator cannot be created for '{}'; use one of {}",
                            abridged(name), joined(offered, ", ")));
        families.insert(soc->family);
    }
    if (families.empty())
        families.insert(defaultSoc().family);
    spec.families.assign(families.begin(), families.end());
    return {};
}

} // namespace

const std::vector<Dtype>& offeredDtypes()
{
    using enum Dtype;
    static const std::vector<Dtype> dtypes{Float16, Float32, BFloat16, Float64, Int8,
                                           Int16,   Int32,   Int64,    UInt8,   UInt16,
                                           UInt32,  UInt64,  Bool};
    return dtypes;
}

std::vector<std::string> offeredFamilies()
{
    // The other chips have no DataCopyPad, with which the kernel moves its tails.
    std::vector<std::string> families;
    for (const Soc& soc : knownSocs()) {
        if (soc.familyFacts().hasSeparateCores() && std::ranges::count(families, soc.family) == 0)
            families.push_back(soc.family);
    }
    return families;
}

Result<Port> parsePort(std::string_view text)
{
    const std::size_t colon = text.find(':');
    Port port{.name = std::string(trimmed(text.substr(0, colon)))};
    for (const std::string_view word :
         wordsOf(colon == std::string_view::npos ? "" : text.substr(colon + 1), ", \t")) {
        const Result<Dtype> dtype = parseDtype(word);
        if (!dtype)
            return usageError(dtype.error().message);
        port.dtypes.push_back(*dtype);
    }
    if (port.dtypes.empty())
        return usageError(Message::tr("'{}' is not a port with its dtypes, such as "
                                      "x:float16,float32",
                                      abridged(text)));
    return port;
}

Result<Spec> settled(Spec spec)
{
    return settleName(spec)
        .and_then([&] { return settlePorts(spec); })
        .and_then([&] { return requireDistinctColumns(spec); })
        .and_then([&] { return settleFamilies(spec); })
        .map([&] { return std::move(spec); });
}

} // namespace opwright::scaffold

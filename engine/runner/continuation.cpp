#include "runner/continuation.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// Optional tensors at the end stay left out.
void addRequired(std::vector<Tensor>& tensors, const std::vector<Port>& ports,
                 const std::vector<Tensor>& examples)
{
    for (std::size_t index = 0; index < std::min(ports.size(), examples.size()); ++index) {
        while (ports[index].presence == Port::Presence::Required && tensors.size() <= index)
            tensors.push_back(examples[tensors.size()]);
    }
}

/// Takes from the example what the definition needs and `request` lacks, or has in another type.
void complete(Request& request, const Description& now)
{
    if (request.irInstances.empty())
        addRequired(request.inputs, now.inputs, now.example.inputs);
    addRequired(request.outputs, now.outputs, now.example.outputs);
    for (std::size_t index = 0; index < now.example.attributes.size(); ++index) {
        const Attribute& declared = now.example.attributes[index];
        if (index == request.attributes.size())
            request.attributes.push_back(declared);
        else if (request.attributes[index].value.index() != declared.value.index())
            request.attributes[index] = declared;
    }
}

} // namespace

Loaded withStructsOfSession(Loaded loaded, const Session& session, const Progress& progress)
{
    if (!loaded.function)
        return loaded;
    loaded = withStructsOf(std::move(loaded), {session.request}, progress);
    for (const SweepSpec& spec : {session.chartSpec(), session.mapSpec()}) {
        const Description& now = loaded.function->description();
        if (!std::ranges::all_of(spec.measures, [&](const std::string& key) {
                return findMeasure(now, key).has_value();
            }))
            loaded = withStructsOf(loaded, sampleCases(now, spec), progress);
    }
    return loaded;
}

Session continuedSession(Session session, const Description& now)
{
    Session fresh = startingSession(now, now.example);
    if (namesAnotherType(session.request, now))
        return fresh;
    complete(session.request, now);
    const auto gone = [&](const std::string& key) { return !findMeasure(now, key); };
    session.folder = now.folder;
    std::erase_if(session.chart.measures, gone);
    if (session.chart.measures.empty())
        session.chart.measures = fresh.chart.measures;
    if (gone(session.map.measure))
        session.map.measure = fresh.map.measure;
    return session;
}

} // namespace opwright::runner

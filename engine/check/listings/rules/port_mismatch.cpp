#include "check/context.h"
#include "check/listings/first_report.h"
#include "check/listings/listings.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

std::string_view listedParamType(const tree::Port& port)
{
    return port.paramType == "virtual" ? "optional" : std::string_view(port.paramType);
}

class PortComparison
{
public:
    PortComparison(Context& context, const Pairing& pairing)
        : m_report(context)
        , m_pairing(pairing)
        , m_isPrototype(pairing.listing->kind == Listing::Kind::Prototype)
    {
    }

    void compare(const ListedEntry& entry, bool output)
    {
        const std::vector<ListedPort>& listed = entry.side(output);
        const std::vector<tree::Port>& declared = m_pairing.signature().side(output);
        if (listed.size() != declared.size()) {
            reportCount(entry, output);
            return;
        }
        for (std::size_t index = 0; index < listed.size(); ++index) {
            compareKind(listed[index], declared[index], output);
            compareName(listed[index].name, declared, index);
            if (const tree::Word& number = listed[index].index;
                !number.text.empty() && number.text != std::to_string(index))
                warn(number,
                     Message::tr("'{}' has the index {} here, but {} in the definition",
                                 declared[index].name.text, abridged(number.text), index),
                     declared[index]);
        }
    }

private:
    void reportCount(const ListedEntry& entry, bool output)
    {
        const std::vector<ListedPort>& listed = entry.side(output);
        const std::vector<tree::Port>& declared = m_pairing.signature().side(output);
        const auto [extra, missing] = std::ranges::mismatch(
            listed, declared, [](const ListedPort& left, const tree::Port& right) {
                return left.absent || left.name.text == right.name.text;
            });
        const bool hasMore = listed.size() > declared.size();
        const tree::Word& other = hasMore ? m_pairing.definition().opType : missing->name;
        Diagnostic* finding = m_report(
            hasMore ? extra->name.place : entry.name.place,
            output ? Message::tr("the number of outputs is {} here, but {} in the definition",
                                 listed.size(), declared.size())
                   : Message::tr("the number of inputs is {} here, but {} in the definition",
                                 listed.size(), declared.size()),
            other.place, Message::tr("'{}' is declared here", other.text));
        if (finding != nullptr && m_isPrototype)
            finding->severity = Severity::Warning;
    }

    void compareKind(const ListedPort& listed, const tree::Port& declared, bool output)
    {
        const std::string_view kind = listedParamType(declared);
        // A prototype has no way to call an output optional.
        if (m_isPrototype && output && kind == "optional")
            return;
        if (listed.absent && kind == "required")
            warn(listed.name,
                 Message::tr("this binary leaves out '{}', which is required", declared.name.text),
                 declared);
        else if (!listed.paramType.text.empty() && listed.paramType.text != kind)
            warn(listed.paramType,
                 Message::tr("'{}' is {} here, but {} in the definition", declared.name.text,
                             abridged(listed.paramType.text), kind),
                 declared);
    }

    void compareName(const tree::Word& name, const std::vector<tree::Port>& declared,
                     std::size_t index)
    {
        const tree::Port& port = declared[index];
        if (name.text.empty() || name.text == port.name.text)
            return;
        if (const tree::Port* moved = tree::findNamed(declared, name.text))
            warn(name,
                 Message::tr("'{}' has the position {} here, but {} in the definition", name.text,
                             index, moved - declared.data()),
                 *moved);
        else if (!m_isPrototype && !namesOutputInPlace(name.text, port)
                 && !std::exchange(m_toldName, true))
            warn(name,
                 Message::tr("this port is named '{}', but '{}' in the definition",
                             abridged(name.text), port.name.text),
                 port);
    }

    /// An output that has an input's name is often listed as `x_out` or `x_ref`.
    bool namesOutputInPlace(std::string_view listed, const tree::Port& port) const
    {
        const tree::Port* input = tree::findNamed(m_pairing.signature().inputs, port.name.text);
        return input != nullptr && input != &port && listed.starts_with(port.name.text);
    }

    void warn(const tree::Word& word, Message message, const tree::Port& declared)
    {
        if (Diagnostic* finding =
                m_report(word.place, std::move(message), declared.name.place,
                         Message::tr("'{}' is declared here", declared.name.text)))
            finding->severity = Severity::Warning;
    }

    FirstReport m_report;
    const Pairing& m_pairing;
    bool m_isPrototype;
    /// A file that follows other names has them on most ports, and one finding says enough.
    bool m_toldName = false;
};

void findOtherPorts(Context& context)
{
    for (const Pairing& pairing : context.subject.get<Listings>().pairings) {
        PortComparison comparison(context, pairing);
        for (const ListedEntry& entry : pairing.listing->entries) {
            comparison.compare(entry, false);
            comparison.compare(entry, true);
        }
    }
}

} // namespace

extern const Check portMismatchCheck = {
    .rule = {.name = "port-mismatch",
             .severity = Severity::Error,
             .summary = "The ports in a binary.json, an ini or a prototype differ from those in "
                        "the definition.",
             .reason = "Ports pair up by position, so one too many or too few gives the kernel the "
                       "wrong tensors. Another name, index or paramType is a warning, and so is a "
                       "prototype that differs. A prototype may use other names.",
             .remedy = "List the ports of the definition, in its order.",
             .mayWarn = true},
    .run = findOtherPorts,
};

} // namespace opwright::check

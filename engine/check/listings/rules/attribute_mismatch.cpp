#include "check/context.h"
#include "check/listings/first_report.h"
#include "check/listings/listings.h"
#include "check/spelling.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

class AttributeComparison
{
public:
    AttributeComparison(Context& context, const Pairing& pairing)
        : m_report(context)
        , m_listing(*pairing.listing)
        , m_definition(pairing.definition())
    {
    }

    void compare(const ListedEntry& entry)
    {
        std::vector<const tree::Attribute*> met;
        met.reserve(entry.attributes.size());
        for (const ListedAttribute& listed : entry.attributes) {
            met.push_back(declaredFor(entry, listed));
            if (met.back() != nullptr)
                compareOne(listed, *met.back());
            else
                reportUnknown(listed, met.size() > m_definition.attributes.size());
        }
        bool hasAll = true;
        // A binary gets the default of an optional one.
        for (const tree::Attribute& declared : m_definition.attributes) {
            if (std::ranges::count(met, &declared) > 0 || (isBinary() && !declared.required))
                continue;
            hasAll = false;
            report(entry.name,
                   Message::tr("the attribute '{}' is missing here", declared.name.text), declared);
        }
        if (hasAll && !isBinary())
            compareOrder(entry, met);
    }

private:
    bool isBinary() const { return m_listing.kind == Listing::Kind::Binaries; }

    bool isPrototype() const { return m_listing.kind == Listing::Kind::Prototype; }

    /// The one of that name, or else the one that the name misspells and the entry lacks.
    const tree::Attribute* declaredFor(const ListedEntry& entry,
                                       const ListedAttribute& listed) const
    {
        if (const tree::Attribute* same =
                tree::findNamed(m_definition.attributes, listed.name.text))
            return same;
        std::vector<std::string> lacking;
        for (const tree::Attribute& declared : m_definition.attributes) {
            if (tree::findNamed(entry.attributes, declared.name.text) != nullptr)
                continue;
            if (haveSameLetters(declared.name.text, listed.name.text))
                return &declared;
            lacking.push_back(declared.name.text);
        }
        return tree::findNamed(m_definition.attributes,
                               closestWord(listed.name.text, lacking).value_or(""));
    }

    void compareOne(const ListedAttribute& listed, const tree::Attribute& declared)
    {
        const std::string& name = declared.name.text;
        if (listed.name.text != name)
            reportName(listed.name, declared);
        if (!listed.type.text.empty() && listed.type.text != declared.type)
            report(listed.type,
                   Message::tr("'{}' is {} here, but {} in the definition", name,
                               abridged(listed.type.text), declared.type),
                   declared);
        if (listed.required.value_or(declared.required) == declared.required)
            return;
        Diagnostic* finding =
            report(listed.name,
                   declared.required
                       ? Message::tr("'{}' is optional here, but required in the definition", name)
                       : Message::tr("'{}' is required here, but optional in the definition", name),
                   declared);
        if (finding != nullptr && !declared.required && isPrototype())
            finding->severity = Severity::Note;
    }

    void compareOrder(const ListedEntry& entry, const std::vector<const tree::Attribute*>& met)
    {
        for (std::size_t position = 0; position < met.size(); ++position) {
            if (met[position] == nullptr)
                continue;
            const auto declaredAt =
                static_cast<std::size_t>(met[position] - m_definition.attributes.data());
            if (declaredAt == position)
                continue;
            report(entry.attributes[position].name,
                   Message::tr("'{}' has the position {} here, but {} in the definition",
                               met[position]->name.text, position, declaredAt),
                   *met[position]);
            return;
        }
    }

    /// A prototype may end with attributes that this implementation has no use for.
    void reportUnknown(const ListedAttribute& listed, bool isPastTheEnd)
    {
        Diagnostic* finding = m_report(
            listed.name.place,
            Message::tr("the definition has no attribute '{}'", abridged(listed.name.text)),
            m_definition.opType.place, Message::tr("{} is defined here", m_definition.opType.text));
        if (finding != nullptr && isPastTheEnd && isPrototype())
            finding->severity = Severity::Note;
    }

    void reportName(const tree::Word& written, const tree::Attribute& declared)
    {
        const std::string& name = declared.name.text;
        Diagnostic* finding =
            report(written,
                   Message::tr("this attribute is named '{}', but '{}' in the definition",
                               abridged(written.text), name),
                   declared);
        if (finding == nullptr || !isBinary())
            return;
        std::vector<tree::Word> places;
        for (const ListedEntry& entry : m_listing.entries) {
            if (const ListedAttribute* same = tree::findNamed(entry.attributes, written.text))
                places.push_back(same->name);
        }
        finding->fix = renaming(places, name, haveSameLetters(written.text, name));
    }

    Diagnostic* report(const tree::Word& word, Message message, const tree::Attribute& declared)
    {
        return m_report(word.place, std::move(message), declared.name.place,
                        Message::tr("'{}' is declared here", declared.name.text));
    }

    FirstReport m_report;
    const Listing& m_listing;
    const tree::Definition& m_definition;
};

void findOtherAttributes(Context& context)
{
    for (const Pairing& pairing : context.subject.get<Listings>().pairings) {
        AttributeComparison comparison(context, pairing);
        // The columns of an ini share the first one's attributes.
        for (const ListedEntry& entry : pairing.listing->entries) {
            comparison.compare(entry);
            if (pairing.listing->kind == Listing::Kind::Ini)
                break;
        }
    }
}

} // namespace

extern const Check attributeMismatchCheck = {
    .rule = {.name = "attribute-mismatch",
             .severity = Severity::Warning,
             .summary = "The attributes in a binary.json, an ini or a prototype differ from those "
                        "in the definition.",
             .reason = "The build matches a binary's attributes by name, and a graph passes the "
                       "attributes to the tiling function in the prototype's order. It is a note "
                       "where a prototype only asks for more: an extra attribute at its end, or an "
                       "attribute that only the prototype requires.",
             .remedy = "Use the names and types of the definition. --fix corrects letter case and "
                       "underscores in a binary.json."},
    .run = findOtherAttributes,
};

} // namespace opwright::check

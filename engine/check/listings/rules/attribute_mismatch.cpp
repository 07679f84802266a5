#include "check/context.h"
#include "check/listings/first_report.h"
#include "check/listings/listings.h"
#include "check/spelling.h"
#include "core/text.h"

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
        std::set<const tree::Attribute*> met;
        for (const ListedAttribute& listed : entry.attributes) {
            const tree::Attribute* declared = declaredFor(entry, listed);
            met.insert(declared);
            if (declared != nullptr)
                compareOne(listed, *declared, &listed - entry.attributes.data());
            else
                m_report(
                    listed.name.place,
                    Message::tr("the definition has no attribute '{}'", abridged(listed.name.text)),
                    m_definition.opType.place,
                    Message::tr("{} is defined here", m_definition.opType.text));
        }
        // A binary gets the default of an optional one.
        for (const tree::Attribute& declared : m_definition.attributes) {
            if (!met.contains(&declared) && (declared.required || !isBinary()))
                report(entry.name,
                       Message::tr("the attribute '{}' is missing here", declared.name.text),
                       declared);
        }
    }

private:
    bool isBinary() const { return m_listing.kind == Listing::Kind::Binaries; }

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

    void compareOne(const ListedAttribute& listed, const tree::Attribute& declared,
                    std::ptrdiff_t position)
    {
        const std::string& name = declared.name.text;
        if (listed.name.text != name)
            reportName(listed.name, declared);
        if (!listed.type.text.empty() && listed.type.text != declared.type)
            report(listed.type,
                   Message::tr("'{}' is {} here, and {} in the definition", name,
                               abridged(listed.type.text), declared.type),
                   declared);
        if (listed.required && *listed.required != declared.required)
            report(listed.name,
                   declared.required
                       ? Message::tr("'{}' is optional here, and required in the definition", name)
                       : Message::tr("'{}' is required here, and optional in the definition", name),
                   declared);
        const std::ptrdiff_t declaredAt = &declared - m_definition.attributes.data();
        if (!isBinary() && position != declaredAt && hasAsMany()
            && !std::exchange(m_toldOrder, true))
            report(listed.name,
                   Message::tr("'{}' has the position {} here, and {} in the definition", name,
                               position, declaredAt),
                   declared);
    }

    bool hasAsMany() const
    {
        return m_listing.entries.front().attributes.size() == m_definition.attributes.size();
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
    bool m_toldOrder = false;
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
    .rule =
        {.name = "attribute-mismatch",
         .severity = Severity::Warning,
         .summary =
             "A binary.json, an ini or a prototype has other attributes than the definition.",
         .reason =
             "The build matches a binary's attributes by name, and passes over one that it does "
             "not know. A graph hands the tiling function the attributes in the prototype's order.",
         .remedy = "Use the names and types of the definition. --fix corrects letter case and "
                   "underscores in a binary.json."},
    .run = findOtherAttributes,
};

} // namespace opwright::check

#include "check/listings/readers.h"
#include "core/text.h"
#include "ini/reader.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// A section with more cells than this is compared without its dtypes.
constexpr std::size_t maxIniCells = 100'000;

class SectionReader
{
public:
    SectionReader(const ini::File& file, const ini::Operator& section)
        : m_file(file)
        , m_section(section)
    {
    }

    Listing read() const
    {
        Listing listing{.kind = Listing::Kind::SimplifiedKey, .opType = wordOf(m_section.name)};
        if (m_file.dialect != ini::Dialect::AiCore)
            return listing;
        listing.kind = Listing::Kind::Ini;
        const std::vector<const ini::Group*> ports = m_section.ports();
        const std::size_t columns = columnsOf(ports);
        listing.whole = columns > 0;
        listing.entries.assign(std::max<std::size_t>(columns, 1), {.name = listing.opType});
        for (const ini::Group* group : ports) {
            const ListedPort port{.name = valueOf(*group, "name"),
                                  .paramType = valueOf(*group, "paramType")};
            const std::vector<std::string_view> dtypes = group->items("dtype");
            const std::vector<std::string_view> formats = group->items("format");
            for (std::size_t column = 0; column < listing.entries.size(); ++column) {
                ListedPort& cell =
                    listing.entries[column].side(group->port->output).emplace_back(port);
                if (column < columns)
                    cell.dtype = {usualDtypeWord(trimmed(dtypes[column])),
                                  wordOf(dtypes[column]).place};
                if (column < columns && !formats.empty())
                    cell.format = wordOf(formats[column]);
            }
        }
        listing.entries.front().attributes = attributes();
        return listing;
    }

private:
    /// 0 where the lists do not pair up, which the ini rules report.
    static std::size_t columnsOf(const std::vector<const ini::Group*>& ports)
    {
        const std::size_t columns = ports.empty() ? 0 : ports.front()->items("dtype").size();
        const bool paired = std::ranges::all_of(ports, [&](const ini::Group* port) {
            const std::size_t formats = port->items("format").size();
            return port->items("dtype").size() == columns && (formats == 0 || formats == columns);
        });
        return paired && columns * ports.size() <= maxIniCells ? columns : 0;
    }

    std::vector<ListedAttribute> attributes() const
    {
        std::vector<ListedAttribute> listed;
        const ini::Group* list = m_section.group("attr");
        if (list == nullptr)
            return listed;
        for (const std::string_view name : list->items("list")) {
            ListedAttribute& attribute = listed.emplace_back(ListedAttribute{wordOf(name)});
            const ini::Group* group = m_section.attribute(attribute.name.text);
            if (group == nullptr)
                continue;
            attribute.type = valueOf(*group, "type");
            attribute.type.text = usualAttributeType(attribute.type.text);
            if (const ini::Entry* kind = group->find("paramType"))
                attribute.required = trimmed(kind->meant) != "optional";
        }
        return listed;
    }

    tree::Word wordOf(std::string_view written) const
    {
        const std::string_view text = trimmed(written);
        return {std::string(text),
                {m_file.source, m_file.rangeOf(m_file.inSource(text) ? text : m_section.name)}};
    }

    tree::Word valueOf(const ini::Group& group, std::string_view field) const
    {
        const ini::Entry* entry = group.find(field);
        return entry != nullptr ? wordOf(entry->meant) : tree::Word{{}, wordOf(group.name).place};
    }

    const ini::File& m_file;
    const ini::Operator& m_section;
};

} // namespace

std::vector<Listing> readIniListings(const Source& source)
{
    const std::optional<ini::Dialect> dialect = ini::detectDialect(*source);
    if (!dialect || dialect == ini::Dialect::Aicpu)
        return {};
    std::vector<Listing> listings;
    if (const Result<ini::File> file = ini::readIni(source, *dialect)) {
        for (const ini::Operator& section : file->operators)
            listings.push_back(SectionReader(*file, section).read());
    }
    return listings;
}

} // namespace opwright::check

#include "model/layout/struct_selection.h"

#include "layout/compare.h"
#include "model/common/strings.h"

namespace opwright::model {
namespace {

/// The field that a row's key names or, with `outermost`, the top-level field that holds it.
const layout::Field* fieldOfKey(const layout::Struct* target, const QString& key, bool outermost)
{
    const layout::Field* field = nullptr;
    for (const QString& name : key.split(u'.')) {
        if (target == nullptr)
            return nullptr;
        const auto found =
            std::ranges::find(target->fields, name.toStdString(), &layout::Field::name);
        if (found == target->fields.end())
            return nullptr;
        field = &*found;
        target = field->nested();
        if (outermost)
            break;
    }
    return field;
}

} // namespace

layout::StructPtr mostTelling(const std::vector<layout::StructPtr>& structs)
{
    const auto merit = [](const layout::StructPtr& each) {
        return std::tuple(each->isTilingData(), each->complete(), layout::rulesDiffer(*each),
                          each->treeDepth > 1);
    };
    return structs.empty() ? nullptr : *std::ranges::max_element(structs, {}, merit);
}

void StructSelection::setFile(layout::FileStructs file, header::GeneratedHeader generated,
                              std::optional<Position> wanted)
{
    const auto oldPlace = std::ranges::find(m_file.structs, m_current) - m_file.structs.begin();
    const layout::StructPtr before = m_current;
    m_file = std::move(file);
    m_generated = std::move(generated);
    if (wanted && wanted->line > 0 && m_file.source)
        selectInSource(m_file.source->offset(*wanted));
    if (m_current != before)
        return;

    // The same struct as before: by its name or, while that is being typed, by its place.
    const std::vector<layout::StructPtr>& structs = m_file.structs;
    const auto same = std::ranges::find_if(structs, [&](const layout::StructPtr& each) {
        return before && each->qualifiedName() == before->qualifiedName();
    });
    if (!wanted && same != structs.end())
        setCurrent(*same, m_selection);
    else if (!wanted && oldPlace < std::ssize(structs))
        setCurrent(structs[oldPlace], {});
    else
        setCurrent(mostTelling(structs), {});
}

void StructSelection::setCurrent(const layout::StructPtr& target, const QString& key)
{
    const bool changed = m_current != target;
    const bool moved = m_selection != key;
    m_current = target;
    m_selection = key;
    if (changed)
        Q_EMIT currentChanged();
    if (changed || moved)
        Q_EMIT selectionChanged();
}

void StructSelection::select(const QString& key)
{
    setCurrent(m_current, key);
}

void StructSelection::selectInSource(std::size_t offset)
{
    // An inner struct is listed after the one around it.
    const auto found = std::find_if(m_file.structs.rbegin(), m_file.structs.rend(),
                                    [&](const auto& each) { return each->range.contains(offset); });
    if (found == m_file.structs.rend())
        return;
    const SourceText& source = *m_file.source;
    const Range line = source.line(source.position(offset).line);
    QString key;
    for (const layout::Field& field : (*found)->fields) {
        const bool onLine = field.range.begin < line.end && line.begin < field.range.end;
        if (!field.inherited && onLine && (key.isEmpty() || field.range.contains(offset)))
            key = toQString(field.name);
    }
    setCurrent(*found, key);
}

void StructSelection::selectInGenerated(std::size_t offset)
{
    for (const header::Origin& origin : m_generated.origins) {
        if (origin.generated.begin > offset || offset > origin.generated.end)
            continue;
        const QString name = origin.field != nullptr ? toQString(origin.field->name) : QString();
        if (std::ranges::count(m_file.structs, origin.owner) > 0) {
            setCurrent(origin.owner, name);
        } else if (m_current) {
            // A struct of another header is reached through the field that holds it.
            const auto holder =
                std::ranges::find(m_current->fields, origin.owner.get(), &layout::Field::nested);
            if (holder != m_current->fields.end())
                select(toQString(holder->name) + (name.isEmpty() ? name : u'.' + name));
        }
        return;
    }
}

std::optional<Range> StructSelection::selectionInSource() const
{
    if (!m_current)
        return std::nullopt;
    for (const bool outermost : {false, true}) {
        const layout::Field* field = fieldOfKey(m_current.get(), m_selection, outermost);
        if (field != nullptr && field->source == m_current->source)
            return field->range;
    }
    return m_current->nameRange;
}

std::optional<Range> StructSelection::selectionInGenerated() const
{
    const layout::Field* field = fieldOfKey(m_current.get(), m_selection, false);
    for (const header::Origin& origin : m_generated.origins) {
        if (origin.field == field && (field != nullptr || origin.owner == m_current))
            return origin.generated;
    }
    return std::nullopt;
}

} // namespace opwright::model

#include "moc_struct_selection.cpp"

#include "model/common/strings.h"
#include "model/layout/layout_session.h"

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

void LayoutSession::setCurrent(const layout::StructPtr& target, const QString& key)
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

void LayoutSession::select(const QString& key)
{
    setCurrent(m_current, key);
}

void LayoutSession::selectInSource(std::size_t offset)
{
    if (!isUpToDate())
        return;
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

void LayoutSession::selectInGenerated(std::size_t offset)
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

std::optional<Range> LayoutSession::selectionInSource() const
{
    if (!m_current || !isUpToDate())
        return std::nullopt;
    for (const bool outermost : {false, true}) {
        const layout::Field* field = fieldOfKey(m_current.get(), m_selection, outermost);
        if (field != nullptr && field->source == m_current->source)
            return field->range;
    }
    return m_current->nameRange;
}

std::optional<Range> LayoutSession::selectionInGenerated() const
{
    const layout::Field* field = fieldOfKey(m_current.get(), m_selection, false);
    for (const header::Origin& origin : m_generated.origins) {
        if (origin.field == field && (field != nullptr || origin.owner == m_current))
            return origin.generated;
    }
    return std::nullopt;
}

} // namespace opwright::model

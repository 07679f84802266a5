#include "model/common/problems_model.h"

#include "core/files.h"
#include "model/common/strings.h"

#include <algorithm>

namespace opwright::model {

ProblemsModel::ProblemsModel()
    : TableModel({tr("Finding"), tr("Place"), tr("Rule")})
{
}

void ProblemsModel::setProblems(PageId page, Diagnostics diagnostics)
{
    // The rows point into the former findings until they are replaced.
    const Diagnostics former = std::exchange(m_byPage[page], std::move(diagnostics));
    if (former.empty() && m_byPage[page].empty())
        return;
    changeRowsTo(mergedRows());
    Q_EMIT changed();
}

ProblemsModel::Rows ProblemsModel::mergedRows()
{
    Rows all;
    for (const auto& [page, diagnostics] : m_byPage) {
        for (const Diagnostic& each : diagnostics) {
            const auto [known, isNew] = m_realPaths.try_emplace(each.file());
            if (isNew && !known->first.empty())
                known->second = realPath(known->first);
            all.push_back({page, &each, known->second, each.range ? each.range->begin : 0});
        }
    }
    const auto place = [](const Row& row) { return std::tie(row.file, row.offset); };
    std::ranges::stable_sort(all, {}, place);

    Rows rows;
    std::size_t firstAtPlace = 0;
    for (const Row& row : all) {
        if (!rows.empty() && place(rows.back()) != place(row))
            firstAtPlace = rows.size();
        const auto isSame = [&](const Row& other) {
            return other.diagnostic->rule == row.diagnostic->rule
                && other.diagnostic->message.text() == row.diagnostic->message.text();
        };
        if (std::ranges::none_of(std::span(rows).subspan(firstAtPlace), isSame))
            rows.push_back(row);
    }
    return rows;
}

void ProblemsModel::changeRowsTo(Rows rows)
{
    // The rows that stay keep the user's selection.
    const auto alike = [](const Row& left, const Row& right) {
        return left.file == right.file && left.offset == right.offset
            && left.diagnostic->severity == right.diagnostic->severity
            && left.diagnostic->rule == right.diagnostic->rule
            && (left.diagnostic == right.diagnostic
                || left.diagnostic->message.text() == right.diagnostic->message.text());
    };
    const auto head = std::ranges::mismatch(m_rows, rows, alike).in1 - m_rows.begin();
    const auto tail = std::mismatch(m_rows.rbegin(), m_rows.rend() - head, rows.rbegin(),
                                    rows.rend() - head, alike)
                          .first
        - m_rows.rbegin();
    if (std::ssize(m_rows) > head + tail) {
        beginRemoveRows({}, static_cast<int>(head), static_cast<int>(m_rows.size() - tail) - 1);
        m_rows.erase(m_rows.begin() + head, m_rows.end() - tail);
        endRemoveRows();
    }
    const bool grows = std::ssize(rows) > head + tail;
    if (grows)
        beginInsertRows({}, static_cast<int>(head), static_cast<int>(rows.size() - tail) - 1);
    m_rows = std::move(rows);
    if (grows)
        endInsertRows();
}

void ProblemsModel::setRoot(const QString& root)
{
    beginResetModel();
    m_root = root;
    m_realPaths.clear();
    m_rows = mergedRows();
    endResetModel();
}

int ProblemsModel::count(Severity severity) const
{
    return static_cast<int>(std::ranges::count(
        m_rows, severity, [](const Row& row) { return row.diagnostic->severity; }));
}

Diagnostics ProblemsModel::about(const QString& path) const
{
    const std::string real = realPath(path.toStdString());
    Diagnostics found;
    for (const Row& row : std::ranges::equal_range(m_rows, std::string_view(real), {}, &Row::file))
        found.push_back(*row.diagnostic);
    return found;
}

QString ProblemsModel::placeText(const Source& source, std::optional<Range> range) const
{
    if (!source)
        return {};
    const QString file = pathWithin(m_root, toQString(source->path()));
    return range ? file + u':' + QString::number(source->position(range->begin).line) : file;
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Diagnostic& diagnostic = problem(index.row());
    if (role == Qt::ToolTipRole) {
        return plainToolTip(index.column() == MessageColumn
                                ? describeProblem(diagnostic)
                                : data(index, Qt::DisplayRole).toString());
    }
    switch (index.column()) {
    case MessageColumn: return toQString(diagnostic.message).replace(u'\n', u' ');
    case PlaceColumn: return placeText(diagnostic.source, diagnostic.range);
    default: return toQString(diagnostic.rule);
    }
}

QString describeProblem(const Diagnostic& diagnostic)
{
    QStringList lines{
        QStringLiteral("%1 [%2]").arg(toQString(diagnostic.message), toQString(diagnostic.rule)),
        toQString(diagnostic.advice)};
    for (const RelatedPlace& place : diagnostic.related) {
        QString where = place.source ? toQString(fileNameOf(place.source->path())) : QString();
        if (place.source && place.range)
            where += u':' + QString::number(place.source->position(place.range->begin).line);
        lines.append((where.isEmpty() ? where : where + QStringLiteral(": "))
                     + toQString(place.message));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Diagnostics carriedOver(Diagnostics diagnostics, const Source& now)
{
    const std::string_view text = now->bytes();
    // For each older text, the range in it that was replaced.
    std::map<Source, std::optional<Range>> changes;
    Diagnostics carried;
    for (Diagnostic& each : diagnostics) {
        const std::string_view old = each.source->bytes();
        const auto [change, isNew] = changes.try_emplace(each.source);
        if (isNew && old != text) {
            const auto head = std::ranges::mismatch(old, text).in1 - old.begin();
            const auto end =
                std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head);
            change->second = {static_cast<std::size_t>(head),
                              static_cast<std::size_t>(old.rend() - end.first)};
        }
        if (const std::optional<Range> replaced = change->second; replaced && each.range) {
            if (each.range->begin >= replaced->end)
                each.range = {each.range->begin + text.size() - old.size(),
                              each.range->end + text.size() - old.size()};
            else if (each.range->end > replaced->begin)
                continue;
        }
        if (change->second)
            each.fix.reset();
        each.source = now;
        carried.push_back(std::move(each));
    }
    return carried;
}

} // namespace opwright::model

#include "moc_problems_model.cpp"

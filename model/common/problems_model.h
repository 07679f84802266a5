#pragma once

#include "core/diagnostic.h"
#include "model/common/location.h"
#include "model/common/table_model.h"

#include <map>

namespace opwright::model {

/// The project's findings as one table, by file and place. One that several checks make is in it
/// once.
class ProblemsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { MessageColumn, PlaceColumn, RuleColumn };

    ProblemsModel();

    /// Replaces the findings that `page` explains. Those of `Files` show wherever their file opens.
    void setProblems(PageId page, Diagnostics diagnostics);
    /// Places are shown relative to this folder.
    void setRoot(const QString& root);

    const Diagnostic& problem(int row) const { return *at(row).diagnostic; }
    PageId pageOf(int row) const { return at(row).page; }
    int count(Severity severity) const;
    /// Those about a file, however its path is spelt.
    Diagnostics about(const QString& path) const;
    /// Whether a row is about the file with this real path.
    bool isAbout(int row, std::string_view realPath) const { return at(row).file == realPath; }
    /// As "op_host/a.ini:12".
    QString placeText(const Source& source, std::optional<Range> range) const;

    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void changed();

private:
    struct Row
    {
        PageId page;
        const Diagnostic* diagnostic;
        /// Its real path; empty for a finding about no file.
        std::string_view file;
        std::size_t offset;
    };
    using Rows = std::vector<Row>;

    const Row& at(int row) const { return m_rows[static_cast<std::size_t>(row)]; }
    std::size_t rows() const override { return m_rows.size(); }
    Rows mergedRows();
    void changeRowsTo(Rows rows);

    std::map<PageId, Diagnostics> m_byPage;
    std::map<std::string, std::string, std::less<>> m_realPaths;
    Rows m_rows;
    QString m_root;
};

/// The message, the advice and the related places, a line each.
QString describeProblem(const Diagnostic& diagnostic);

/// `diagnostics`, which are about other texts of its file, at their places in `now`. One whose
/// text was itself changed is left out, and one that had to be moved loses its fix.
Diagnostics carriedOver(Diagnostics diagnostics, const Source& now);

} // namespace opwright::model

#pragma once

#include "check/editing/assistance.h"
#include "check/editing/combinations.h"
#include "model/common/workspace.h"

namespace opwright::model {

/// The operator definitions in a source that is being edited. They follow the text in the
/// background, and no code runs for it.
class DefinitionDocument : public QObject
{
    Q_OBJECT

public:
    /// A definition on one chip.
    struct View
    {
        /// Keeps the two below alive.
        std::shared_ptr<const check::DefinitionFile> file;
        /// Null where the text has none.
        const tree::Definition* definition = nullptr;
        /// Null where the definition names no chip.
        const tree::ChipConfig* config = nullptr;
    };

    explicit DefinitionDocument(Workspace& workspace, QObject* parent = nullptr);

    /// Any document, or null.
    void setDocument(Document document);

    bool isEmpty() const { return !m_file || m_file->definitions.empty(); }
    /// The definition near `offset`, on the chip `family` if it has that one. While the user types,
    /// it is that of a slightly older text.
    View viewAt(std::size_t offset, const std::string& family) const;
    ini::Completions complete(std::size_t offset) const;
    QString helpAt(std::size_t offset) const;

    /// Each edits every list, as one step to undo.
    Result<> addCombination(const View& view, const check::Combination& added);
    Result<> removeCombination(const View& view, std::size_t index);

    /// Whether Problems says that a `binary.json` lacks one of the combinations.
    bool lacksBinaries() const;
    /// Adds them to those files, as unsaved edits, and opens the files behind this one.
    void addMissingBinaries();

Q_SIGNALS:
    void changed();

private:
    bool mayHoldDefinition() const;
    void read();
    Result<> apply(const View& view, const Result<std::vector<Edit>>& edits);

    Workspace& m_workspace;
    Document m_document;
    std::shared_ptr<const check::DefinitionFile> m_file;
    Job m_job;
    Job m_binariesJob;
};

} // namespace opwright::model

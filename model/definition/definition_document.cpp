#include "model/definition/definition_document.h"

#include "check/editing/binary_entries.h"
#include "core/text.h"
#include "model/common/strings.h"
#include "tree/names.h"

namespace opwright::model {

DefinitionDocument::DefinitionDocument(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_job(workspace.activity(), tr("Reading the definition"))
    , m_binariesJob(workspace.activity(), tr("Adding binaries"))
{
}

void DefinitionDocument::setDocument(Document document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = std::move(document);
    m_file.reset();
    m_binariesJob.cancel();
    if (m_document)
        connect(m_document.get(), &TextDocument::settled, this, &DefinitionDocument::read);
    Q_EMIT changed();
    read();
}

bool DefinitionDocument::mayHoldDefinition() const
{
    const std::string path = m_document ? m_document->path().toStdString() : std::string();
    return (tree::isSourceName(path) || tree::isHeaderName(path))
        && containsAny(m_document->source()->bytes(), {"OpDef"});
}

void DefinitionDocument::read()
{
    if (!mayHoldDefinition()) {
        m_job.cancel();
        if (std::exchange(m_file, nullptr))
            Q_EMIT changed();
        return;
    }
    m_job.start(
        [source = m_document->source(),
         snapshot = m_workspace.documents().snapshot()](const Progress&) {
            return std::make_shared<const check::DefinitionFile>(
                check::readDefinitionFile(source, snapshot));
        },
        [this](std::shared_ptr<const check::DefinitionFile> file) {
            m_file = std::move(file);
            Q_EMIT changed();
        });
}

DefinitionDocument::View DefinitionDocument::viewAt(std::size_t offset,
                                                    const std::string& family) const
{
    const tree::Definition* definition = m_file ? m_file->definitionNear(offset) : nullptr;
    if (definition == nullptr)
        return {};
    const tree::ChipConfig* chosen = tree::configFor(*definition, family);
    return {m_file, definition, chosen != nullptr ? chosen : check::usualConfig(*definition)};
}

ini::Completions DefinitionDocument::complete(std::size_t offset) const
{
    if (!mayHoldDefinition())
        return {};
    return check::completeDefinition(m_document->source()->bytes().substr(0, offset),
                                     viewAt(offset, {}).definition);
}

QString DefinitionDocument::helpAt(std::size_t offset) const
{
    return m_file && m_file->source->bytes() == m_document->source()->bytes()
        ? toQString(check::describeDefinitionAt(*m_file, offset))
        : QString();
}

Result<> DefinitionDocument::addCombination(const View& view, const check::Combination& added)
{
    return apply(view, check::addCombination(*view.file, *view.definition, view.config, added));
}

Result<> DefinitionDocument::removeCombination(const View& view, std::size_t index)
{
    return apply(view, check::removeCombination(*view.file, *view.definition, view.config, index));
}

bool DefinitionDocument::lacksBinaries() const
{
    const auto isAboutBinaries = [](const Diagnostic& finding) {
        return finding.rule == "missing-combination" && !finding.related.empty()
            && finding.related.front().source->path().ends_with(".json");
    };
    return !isEmpty()
        && std::ranges::any_of(m_workspace.problems().about(m_document->path()), isAboutBinaries);
}

void DefinitionDocument::addMissingBinaries()
{
    m_binariesJob.start(
        [path = m_document->path().toStdString(),
         snapshot = m_workspace.documents().snapshot()](const Progress& progress) {
            const auto found = tree::operatorsAt(path, progress);
            return found && !found->empty() ? check::addMissingBinaries(found->front(), snapshot)
                                            : std::vector<check::FileEdit>();
        },
        [this](const std::vector<check::FileEdit>& edits) {
            m_workspace.tell(
                edits.empty()
                    ? tr("No entry of a binary.json can be copied, so add the new ones by hand.")
                    : tr("Files that got new entries: %1. Read them, then use File > Save All.")
                          .arg(edits.size()));
            for (const auto& [source, edit] : edits) {
                m_workspace.applyFix({.source = source, .fix = Fix{{}, {edit}}});
                m_workspace.show(PageId::Files,
                                 {toQString(source->path()), source->position(edit.range.begin)});
            }
            m_workspace.show(PageId::Files, {m_document->path()});
        });
}

Result<> DefinitionDocument::apply(const View& view, const Result<std::vector<Edit>>& edits)
{
    return edits.and_then([&](const std::vector<Edit>& changes) -> Result<> {
        if (!m_document
            || !m_document->applyFix({.source = view.file->source, .fix = Fix{{}, changes}}))
            return inputError(Message::tr("the text has changed meanwhile, or is read-only"));
        read();
        return {};
    });
}

} // namespace opwright::model

#include "moc_definition_document.cpp"

#include "model/documents/text_document.h"

#include "core/atomic_write.h"
#include "model/documents/text_difference.h"

#include <QFileInfo>
#include <QTextBlock>

namespace opwright::model {

TextDocument::TextDocument(QString path, const DiskFile& file)
    : m_path(std::move(path))
{
    using namespace std::chrono_literals;
    const auto after = [this](QTimer& timer, std::chrono::milliseconds delay, auto action) {
        timer.setSingleShot(true);
        timer.setInterval(delay);
        connect(&timer, &QTimer::timeout, this, action);
    };
    after(m_settleTimer, 120ms, &TextDocument::settled);
    after(m_draftTimer, 1s, &TextDocument::storeDraft);
    load(file.bytes.value_or(QByteArray()), History::Forget);
    connect(&m_buffer, &QTextDocument::contentsChanged, this, &TextDocument::noteEdit);
    connect(&m_buffer, &QTextDocument::modificationChanged, this, &TextDocument::stateChanged);
}

TextDocument::~TextDocument()
{
    storeDraft();
    Q_EMIT closing();
}

void TextDocument::load(const QByteArray& bytes, History history)
{
    const DecodedText decoded = decodeText(bytes, m_encoding);
    m_decodable = encodeText(decoded, m_encoding) == bytes;
    m_rawBytes = m_decodable ? QByteArray() : bytes;
    // Changing only what differs leaves each editor's cursor where it is.
    if (m_buffer.isEmpty() || m_buffer.ending() != decoded.ending)
        m_buffer.load(decoded);
    else
        m_buffer.change(decoded);
    if (history == History::Forget || !m_decodable)
        m_buffer.forgetHistory();
    noteEdit();
    markSaved(DiskFile::stampOf(bytes));
}

void TextDocument::markSaved(const QByteArray& stamp)
{
    m_base = m_seen = stamp;
    m_buffer.setModified(false);
    m_draft->discard();
    setNotice(m_decodable ? Notice::None : Notice::Undecodable);
}

void TextDocument::markUnsaved()
{
    // Set afresh, the flag no longer clears when the edits are undone.
    const QSignalBlocker quiet(m_buffer);
    m_buffer.setModified(false);
    m_buffer.setModified(true);
}

QString TextDocument::marked(const QString& name) const
{
    return isModified() ? name + u'*' : name;
}

QString TextDocument::title() const
{
    return marked(QFileInfo(m_path).fileName());
}

std::optional<QByteArray> TextDocument::encoded() const
{
    return m_decodable ? encodeText(m_buffer.content(), m_encoding) : m_rawBytes;
}

Source TextDocument::source() const
{
    if (std::exchange(m_sourceIsStale, false)) {
        // Text that the encoding cannot hold is still checked; saving it is what fails.
        std::optional<QByteArray> bytes = encoded();
        if (!bytes)
            bytes = encodeText(m_buffer.content(), utf8Name);
        std::string text = bytes.value_or(QByteArray()).toStdString();
        if (!m_source || m_source->bytes() != text)
            m_source = makeSource(m_path.toStdString(), std::move(text));
    }
    return m_source;
}

Source TextDocument::sourceAs(const QString& path) const
{
    return path == m_path ? source()
                          : makeSource(path.toStdString(), std::string(source()->bytes()));
}

int TextDocument::positionOf(std::size_t offset) const
{
    const Source text = source();
    const int line = text->position(offset).line;
    const std::size_t start = text->line(line).begin;
    const QTextBlock block = m_buffer.findBlockByNumber(line - 1);
    const QString before = decodeBytes(text->slice({start, std::max(start, offset)}), m_encoding);
    return block.position() + std::min(static_cast<int>(before.size()), block.length() - 1);
}

std::size_t TextDocument::offsetOf(int position) const
{
    const QTextBlock block = m_buffer.findBlock(position);
    const Range line = source()->line(block.blockNumber() + 1);
    const DecodedText before{block.text().left(position - block.position())};
    const QByteArray bytes = encodeText(before, m_encoding).value_or(QByteArray());
    return std::min(line.begin + static_cast<std::size_t>(bytes.size()), line.end);
}

void TextDocument::replaceBytes(std::string_view bytes)
{
    if (!m_decodable)
        return;
    m_buffer.change(decodeText(bytes, m_encoding));
    noteEdit();
}

bool TextDocument::applyFix(const Diagnostic& diagnostic)
{
    if (!m_decodable || !diagnostic.fix || diagnostic.source->bytes() != source()->bytes())
        return false;
    replaceBytes(applyEdits(source()->bytes(), diagnostic.fix->edits));
    return true;
}

void TextDocument::restore(DraftFile::Abandoned abandoned)
{
    const Draft& draft = abandoned.draft;
    const DiskFile file = DiskFile::read(m_path);
    if (textEncodings().contains(draft.encoding))
        m_encoding = draft.encoding;
    load(file.bytes.value_or(QByteArray()), History::Forget);
    if (m_decodable && m_buffer.ending() == decodeText(draft.bytes, m_encoding).ending)
        replaceBytes(draft.bytes.toStdString());
    else
        load(draft.bytes, History::Forget);
    markUnsaved();
    m_base = draft.base;
    m_seen = file.stamp;
    m_draft = std::move(abandoned.file);
    if (!newerFile())
        setNotice(Notice::Recovered);
    else
        setNotice(m_base.isEmpty() ? Notice::RecoveredUnknown : Notice::RecoveredStale);
}

void TextDocument::checkDisk()
{
    const DiskFile file = DiskFile::read(m_path);
    if (std::exchange(m_seen, file.stamp) == file.stamp)
        return;
    if (!file.exists) {
        setNotice(Notice::RemovedFromDisk);
    } else if (file.bytes && *file.bytes == encoded()) {
        markSaved(file.stamp);
    } else if (file.bytes && !isModified()) {
        load(*file.bytes, History::Forget);
    } else {
        if (isModified())
            markUnsaved();
        setNotice(file.stamp == m_base ? Notice::None : Notice::ChangedOnDisk);
    }
}

std::optional<DiskFile> TextDocument::newerFile() const
{
    DiskFile file = DiskFile::read(m_path);
    if (!file.exists || file.stamp == m_base || (file.bytes && *file.bytes == encoded()))
        return std::nullopt;
    return file;
}

QString TextDocument::differenceFrom(const DiskFile& file) const
{
    return unifiedDifference(decodeText(file.bytes.value_or(QByteArray()), m_encoding).text,
                             m_buffer.content().text);
}

Result<> TextDocument::save(const QByteArray& agreed)
{
    if (const std::optional<DiskFile> newer = newerFile(); newer && newer->stamp != agreed)
        return inputError(Message::tr("{} has changed on disk", m_path.toStdString()));
    return writeCopy(m_path).map([this] { markSaved(DiskFile::stampOf(source()->bytes())); });
}

Result<> TextDocument::writeCopy(const QString& path) const
{
    const std::optional<QByteArray> bytes = encoded();
    if (!bytes) {
        return inputError(
            Message::tr("the text has characters that {} cannot hold", m_encoding.toStdString()));
    }
    return makeFolders(QFileInfo(path).path().toStdString()).and_then([&] {
        return writeFile(path.toStdString(), bytes->toStdString());
    });
}

void TextDocument::revert()
{
    const DiskFile file = DiskFile::read(m_path);
    load(file.bytes.value_or(QByteArray()), History::Keep);
    checkDisk();
}

Result<> TextDocument::reopen(const QString& encoding)
{
    return DiskFile::read(m_path).bytes.map([&](const QByteArray& bytes) {
        m_encoding = encoding;
        load(bytes, History::Forget);
    });
}

void TextDocument::convertToUtf8()
{
    if (!canConvertToUtf8())
        return;
    m_encoding = utf8Name;
    markUnsaved();
    noteEdit();
    Q_EMIT stateChanged();
}

void TextDocument::noteEdit()
{
    m_sourceIsStale = true;
    m_settleTimer.start();
    if (!m_draftTimer.isActive())
        m_draftTimer.start();
    Q_EMIT edited();
}

void TextDocument::storeDraft()
{
    if (!isModified())
        return m_draft->discard();
    const Draft draft{m_path, encoded() ? m_encoding : QString(utf8Name),
                      QByteArrayView(source()->bytes()).toByteArray(), m_base};
    if (const Result<> stored = m_draft->store(draft); !stored)
        Q_EMIT draftFailed(stored.error());
}

void TextDocument::setNotice(Notice notice)
{
    m_notice = notice;
    Q_EMIT stateChanged();
}

} // namespace opwright::model

#include "moc_text_document.cpp"

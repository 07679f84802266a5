#include "model/common/text_document.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "model/common/strings.h"

#include <QFileInfo>
#include <QTextBlock>

namespace opwright::model {
namespace {

using namespace std::chrono_literals;

Result<QByteArray> readDocumentBytes(const QString& path)
{
    return readSource(path.toStdString(), TextDocument::maxBytes).map([](const Source& source) {
        return QByteArrayView(source->bytes()).toByteArray();
    });
}

} // namespace

TextDocument::TextDocument(const QString& path)
    : m_path(path)
    , m_recovery(std::make_unique<TextRecovery>(path))
{
    const auto after = [this](QTimer& timer, std::chrono::milliseconds delay, auto action) {
        timer.setSingleShot(true);
        timer.setInterval(delay);
        connect(&timer, &QTimer::timeout, this, action);
    };
    after(m_settleTimer, 120ms, &TextDocument::settled);
    after(m_draftTimer, 1s, &TextDocument::storeDraft);
    // Other programs save in several steps; look once they are through.
    after(m_diskTimer, 100ms, &TextDocument::checkDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_diskTimer,
            qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_diskTimer,
            qOverload<>(&QTimer::start));
    connect(&m_buffer, &QTextDocument::contentsChanged, this, &TextDocument::noteEdit);
    connect(&m_buffer, &QTextDocument::modificationChanged, this, &TextDocument::stateChanged);
}

Result<std::unique_ptr<TextDocument>> TextDocument::open(const QString& path)
{
    std::unique_ptr<TextDocument> document(new TextDocument(QFileInfo(path).absoluteFilePath()));
    Result<QByteArray> bytes = readDocumentBytes(document->m_path);
    const std::optional<TextRecovery::Draft> draft = document->m_recovery->adopt();
    if (!bytes && !draft)
        return Failure(bytes.error());
    if (draft && textEncodings().contains(draft->encoding))
        document->m_encoding = draft->encoding;
    document->load(bytes.value_or(QByteArray()));
    if (draft && draft->bytes != document->m_diskBytes) {
        document->m_decodable = true;
        document->replaceBytes(draft->bytes.toStdString());
        document->setNotice(Notice::Recovered);
    }
    return document;
}

void TextDocument::load(QByteArray bytes)
{
    m_diskBytes = std::move(bytes);
    const DecodedText decoded = decodeText(m_diskBytes, m_encoding);
    m_decodable = encodeText(decoded, m_encoding) == m_diskBytes;
    m_buffer.load(decoded);
    m_watcher.addPath(m_path);
    noteEdit();
    setNotice(m_decodable ? Notice::None : Notice::Undecodable);
}

QString TextDocument::title() const
{
    return QFileInfo(m_path).fileName() + (isModified() ? QStringLiteral("*") : QString());
}

Source TextDocument::source() const
{
    if (!m_source) {
        // Text that the encoding cannot hold is still checked; saving it is what fails.
        const DecodedText content = m_buffer.content();
        std::optional<QByteArray> bytes =
            m_decodable ? encodeText(content, m_encoding) : m_diskBytes;
        if (!bytes)
            bytes = encodeText(content, utf8Name);
        m_source = makeSource(m_path.toStdString(), bytes.value_or(QByteArray()).toStdString());
    }
    return m_source;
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

Result<> TextDocument::saveAs(const QString& path)
{
    const std::optional<QByteArray> bytes =
        m_decodable ? encodeText(m_buffer.content(), m_encoding) : m_diskBytes;
    if (!bytes) {
        return inputError(
            Message::tr("the text has characters that {} cannot hold", m_encoding.toStdString()));
    }
    if (Result<> written = writeFile(path.toStdString(), bytes->toStdString()); !written)
        return written;
    m_diskBytes = *bytes;
    m_watcher.removePath(m_path);
    m_path = QFileInfo(path).absoluteFilePath();
    m_watcher.addPath(m_path);
    m_recovery = std::make_unique<TextRecovery>(m_path);
    m_buffer.setModified(false);
    noteEdit();
    setNotice(m_decodable ? Notice::None : Notice::Undecodable);
    return {};
}

Result<> TextDocument::reopen(const QString& encoding)
{
    return readDocumentBytes(m_path).map([&](QByteArray bytes) {
        m_encoding = encoding;
        load(std::move(bytes));
    });
}

void TextDocument::convertToUtf8()
{
    if (!canConvertToUtf8())
        return;
    m_encoding = utf8Name;
    m_buffer.setModified(true);
    noteEdit();
    Q_EMIT stateChanged();
}

void TextDocument::noteEdit()
{
    m_source.reset();
    m_settleTimer.start();
    if (!m_draftTimer.isActive())
        m_draftTimer.start();
    Q_EMIT edited();
}

void TextDocument::storeDraft()
{
    if (isModified())
        m_recovery->store({QByteArrayView(source()->bytes()).toByteArray(), m_encoding});
    else
        m_recovery->discard();
}

void TextDocument::checkDisk()
{
    Result<QByteArray> bytes = readDocumentBytes(m_path);
    if (!bytes) {
        // Only its folder can tell that the file is back.
        m_watcher.addPath(QFileInfo(m_path).path());
        setNotice(QFileInfo::exists(m_path) ? Notice::ChangedOnDisk : Notice::RemovedFromDisk);
        return;
    }
    m_watcher.addPath(m_path);
    if (*bytes != m_diskBytes && isModified()) {
        m_diskBytes = std::move(*bytes);
        setNotice(Notice::ChangedOnDisk);
    } else if (*bytes != m_diskBytes || (m_notice == Notice::RemovedFromDisk && !isModified())) {
        load(std::move(*bytes));
    }
}

void TextDocument::setNotice(Notice notice)
{
    m_notice = notice;
    Q_EMIT stateChanged();
}

} // namespace opwright::model

#include "moc_text_document.cpp"

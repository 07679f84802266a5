#include "views/common/document_banner.h"

#include "views/common/dialogs.h"
#include "views/common/saving.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>

namespace opwright::views {

using Notice = model::TextDocument::Notice;

DocumentBanner::DocumentBanner(QWidget* parent)
    : QFrame(parent)
    , m_text(new QLabel)
    , m_encodings(new QMenu(tr("Reopen in &Encoding"), this))
    , m_convert(new QAction(tr("Convert to UTF-&8"), this))
    , m_reopenAs(new QPushButton(tr("Reopen as")))
    , m_compare(new QPushButton(tr("Show the difference")))
    , m_reload(new QPushButton(tr("Discard my edits")))
    , m_keep(new QPushButton(tr("Keep my text")))
{
    m_text->setWordWrap(true);
    m_reopenAs->setMenu(m_encodings);
    m_reload->setObjectName("reload");
    m_compare->setObjectName("showDifference");
    m_text->setObjectName("documentNotice");

    // The buttons stand below the text, since an editor can be narrow.
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {m_reopenAs, m_compare, m_reload, m_keep})
        row->addWidget(button);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 4, 4);
    column->setSpacing(3);
    column->addWidget(m_text);
    column->addLayout(row);

    for (const QString& encoding : model::textEncodings()) {
        m_encodings->addAction(encoding, this, [this, encoding] {
            if (!m_document->isModified()
                || QMessageBox::question(this, tr("Reopen"), tr("Discard the unsaved edits?"))
                    == QMessageBox::Yes)
                reopen(encoding);
        });
    }
    connect(m_convert, &QAction::triggered, this, [this] { m_document->convertToUtf8(); });
    connect(m_reload, &QPushButton::clicked, this, [this] { m_document->revert(); });
    connect(m_compare, &QPushButton::clicked, this, [this] { showDifference(this, *m_document); });
    connect(m_keep, &QPushButton::clicked, this, [this] { m_document->dismissNotice(); });
    refresh();
}

QList<QAction*> DocumentBanner::encodingActions() const
{
    return {m_encodings->menuAction(), m_convert};
}

void DocumentBanner::setDocument(model::TextDocument* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (document != nullptr) {
        connect(document, &model::TextDocument::stateChanged, this, &DocumentBanner::refresh);
        connect(document, &QObject::destroyed, this, &DocumentBanner::refresh);
    }
    refresh();
}

QString DocumentBanner::noticeText() const
{
    switch (m_document ? m_document->notice() : Notice::None) {
    case Notice::None: break;
    case Notice::Undecodable:
        return tr("This file is not valid %1. Pick its encoding to edit it.")
            .arg(m_document->encoding());
    case Notice::ChangedOnDisk: return tr("This file was changed on disk.");
    case Notice::RemovedFromDisk:
        return tr("This file no longer exists on disk. Saving creates it again.");
    case Notice::Recovered: return tr("Unsaved edits from the last run were restored.");
    case Notice::RecoveredStale:
        return tr("Unsaved edits from the last run were restored, but the file on disk is newer "
                  "than they are.");
    case Notice::RecoveredUnknown:
        return tr("Unsaved edits from the last run were restored. The file on disk may be newer "
                  "than they are.");
    }
    return {};
}

void DocumentBanner::refresh()
{
    const Notice notice = m_document ? m_document->notice() : Notice::None;
    m_encodings->menuAction()->setEnabled(!m_document.isNull());
    m_convert->setEnabled(m_document && m_document->canConvertToUtf8());
    m_text->setText(noticeText());
    m_reopenAs->setVisible(notice == Notice::Undecodable);
    const bool hasTwoTexts = notice != Notice::Undecodable && notice != Notice::RemovedFromDisk;
    m_compare->setVisible(hasTwoTexts);
    m_reload->setVisible(hasTwoTexts);
    m_keep->setVisible(notice != Notice::Undecodable);
    setVisible(notice != Notice::None);
}

void DocumentBanner::reopen(const QString& encoding)
{
    showAnyError(this, m_document->reopen(encoding));
}

void DocumentBanner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(
        rect(), blend(severityColour(Severity::Warning, palette()), palette().base().color(), 0.2));
}

} // namespace opwright::views

#include "moc_document_banner.cpp"

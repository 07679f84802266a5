#include "tests/support/gui.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTimer>

namespace opwright::test {
namespace {

template <class Dialog>
void whenOpen(const std::function<void(Dialog&)>& answer)
{
    QTimer::singleShot(5, qApp, [answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget()))
            answer(*dialog);
        else
            whenOpen(answer);
    });
}

} // namespace

bool settle(model::Workspace& workspace)
{
    constexpr int longerThanTypingPause = 170;
    constexpr int patience = 300'000;
    const auto idle = [&] { return !workspace.activity().isBusy(); };
    do {
        if (!QTest::qWaitFor(idle, patience))
            return false;
        QTest::qWait(longerThanTypingPause);
        QCoreApplication::processEvents();
    } while (!idle());
    return true;
}

bool showActive(QWidget& widget)
{
    widget.resize(widget.size().expandedTo({1000, 520}));
    widget.show();
    widget.activateWindow();
    return QTest::qWaitForWindowActive(&widget);
}

void retype(QWidget* field, const QString& text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void dropFile(QWidget& target, const std::string& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    QApplication::sendEvent(&target, &drop);
}

void answerFileDialog(const std::string& path)
{
    whenOpen<QFileDialog>([path](QFileDialog& dialog) {
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.findChild<QLineEdit*>()->setText(QString::fromStdString(path));
        static_cast<QDialog&>(dialog).accept();
    });
}

void answerInput(const QString& text)
{
    whenOpen<QInputDialog>([text](QInputDialog& dialog) {
        retype(dialog.findChild<QLineEdit*>(), text);
        dialog.accept();
    });
}

void answerMessageBox(QMessageBox::StandardButton button, QString* textShown)
{
    whenOpen<QMessageBox>([=](QMessageBox& box) {
        if (textShown != nullptr)
            *textShown = box.text();
        box.button(button)->click();
    });
}

} // namespace opwright::test

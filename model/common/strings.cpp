#include "model/common/strings.h"

#include <QCoreApplication>
#include <QTextDocument>

#include <algorithm>

namespace opwright::model {

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString toQString(const Message& message)
{
    return toQString(message.text([](std::string_view pattern) {
        return QCoreApplication::translate("Message", std::string(pattern).c_str()).toStdString();
    }));
}

QStringList toQStringList(std::span<const std::string> texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list.append(toQString(text));
    return list;
}

std::vector<std::string> toStdStringList(const QStringList& texts)
{
    std::vector<std::string> list;
    for (const QString& text : texts)
        list.push_back(text.toStdString());
    return list;
}

QString plainToolTip(const QString& text)
{
    // Qt wraps rich text into a narrow box, so only what would not fit a line may wrap.
    constexpr qsizetype longestLine = 100;
    const bool wraps = std::ranges::any_of(
        text.split(u'\n'), [](const QString& line) { return line.size() > longestLine; });
    return text.isEmpty()
        ? text
        : Qt::convertFromPlainText(text, wraps ? Qt::WhiteSpaceNormal : Qt::WhiteSpacePre);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QString pathWithin(const QString& folder, const QString& path)
{
    return !folder.isEmpty() && path.startsWith(folder + u'/') ? path.mid(folder.size() + 1) : path;
}

} // namespace opwright::model

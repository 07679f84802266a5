#include "model/common/strings.h"

#include <QCoreApplication>
#include <QTextDocument>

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
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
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

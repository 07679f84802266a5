#include "model/common/strings.h"

#include <QCoreApplication>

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

} // namespace opwright::model

#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>
#include <QStringList>

#include <optional>

namespace opwright::model {

/// A file's text as an editor holds it, with all that is needed to give its bytes back.
struct DecodedText
{
    /// Lines are parted by LF.
    QString text;
    bool bom = false;
    /// The most common line ending.
    QString ending = QStringLiteral("\n");
    /// What parts a line, counted from 0, from the one before, where that is not `ending`.
    QMap<int, QString> oddEndings;
};

inline constexpr QLatin1StringView utf8Name("UTF-8");

/// The encodings that a file can be reopened in.
QStringList textEncodings();
/// Bytes that are not valid in the encoding become U+FFFD.
QString decodeBytes(QByteArrayView bytes, const QString& encoding);
DecodedText decodeText(QByteArrayView bytes, const QString& encoding);
/// Nothing if the encoding lacks one of the characters.
std::optional<QByteArray> encodeText(const DecodedText& decoded, const QString& encoding);

} // namespace opwright::model

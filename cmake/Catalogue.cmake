# Run with -P: writes OUTPUT, which defines chineseCatalogue() from the context "Message" of the
# Qt Linguist file CATALOGUE, so that the command line needs no Qt to speak Chinese.
file(READ ${CATALOGUE} xml)
string(FIND "${xml}" "<name>Message</name>" first)
string(SUBSTRING "${xml}" ${first} -1 xml)
string(FIND "${xml}" "</context>" length)
string(SUBSTRING "${xml}" 0 ${length} xml)
string(REGEX REPLACE "<name>Message</name>|</?message>" "" xml "${xml}")
string(REPLACE "<source>" "{R\"ts(" xml "${xml}")
string(REPLACE "</source>" ")ts\"," xml "${xml}")
string(REGEX REPLACE "<translation[^>]*>" "R\"ts(" xml "${xml}")
string(REPLACE "</translation>" ")ts\"}," xml "${xml}")
string(REPLACE "&lt;" "<" xml "${xml}")
string(REPLACE "&gt;" ">" xml "${xml}")
string(REPLACE "&apos;" "'" xml "${xml}")
string(REPLACE "&quot;" "\"" xml "${xml}")
string(REPLACE "&amp;" "&" xml "${xml}")
file(WRITE ${OUTPUT} "#include \"app/cli/language.h\"

std::span<const opwright::cli::Translation> opwright::cli::chineseCatalogue()
{
    static constexpr Translation entries[] = {${xml}};
    return entries;
}
")

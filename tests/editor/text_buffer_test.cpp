#include "app/editor/text_buffer.hpp"

#include <gtest/gtest.h>

namespace vl::test {
namespace {

using TextUnit = TextBuffer::Unit;

TEST(TextBuffer, MovesAndErasesByWholeCharacters) {
    TextBuffer buffer("a😀é𝐯");
    buffer.move(TextUnit::Character, -1, false);
    buffer.erase(TextUnit::Character, -1);
    EXPECT_EQ(buffer.text(), "a😀𝐯");
    buffer.move(TextUnit::Character, -1, true);
    EXPECT_EQ(buffer.selection(), "😀");
    buffer.move(TextUnit::Character, 1, false);
    buffer.erase(TextUnit::Character, 1);
    EXPECT_EQ(buffer.text(), "a😀");
}

TEST(TextBuffer, KeepsLineBreaksFromAnySystem) {
    TextBuffer buffer("");
    buffer.insert("one\r\ntwo\rthree\nfour");
    EXPECT_EQ(buffer.text(), "one\ntwo\nthree\nfour");
    buffer.move(TextUnit::Line, -1, true);
    EXPECT_EQ(buffer.selection(), "four");
}

TEST(TextBuffer, SelectsAndErasesWords) {
    TextBuffer buffer("the Γωνία, here");
    buffer.selectWordAt(6);
    EXPECT_EQ(buffer.selection(), "Γωνία");
    buffer.move(TextUnit::Text, 1, false);
    buffer.erase(TextUnit::Word, -1);
    EXPECT_EQ(buffer.text(), "the Γωνία, ");
}

TEST(TextBuffer, UndoesAWordAtATime) {
    TextBuffer buffer("");
    for (const char* letter : {"a", "b", " ", "c", "d"})
        buffer.insert(letter);
    for (const char* expected : {"ab ", "ab", "", ""}) {
        buffer.undo();
        EXPECT_EQ(buffer.text(), expected);
    }
    buffer.redo();
    EXPECT_EQ(buffer.text(), "ab");
}

} // namespace
} // namespace vl::test

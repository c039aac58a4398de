// A set of small whole numbers, such as the indices of a scene's steps or results.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace vl {

/// A bit set with no limit on its size. Indices below 64 need no allocation, which matters because a search builds
/// several of these sets for each case that it tries.
class IndexSet {
public:
    IndexSet() = default;
    IndexSet(const IndexSet& other) : low_(other.low_) {
        if (other.high_) [[unlikely]]
            addHighWords(other);
    }
    IndexSet(IndexSet&&) noexcept = default;
    IndexSet& operator=(const IndexSet& other) { return *this = IndexSet(other); }
    IndexSet& operator=(IndexSet&&) noexcept = default;
    ~IndexSet() = default;

    static IndexSet only(std::size_t index) { return index < wordBits ? IndexSet(Word{1} << index) : onlyHigh(index); }
    /// The indices from 0 to `count` − 1.
    static IndexSet allBelow(std::size_t count) {
        IndexSet set;
        for (std::size_t i = 0; i < count; ++i)
            set.insert(i);
        return set;
    }

    void insert(std::size_t index) {
        if (index < wordBits) [[likely]]
            low_ |= Word{1} << index;
        else
            insertHigh(index);
    }
    void clear() {
        low_ = 0;
        high_.reset();
    }
    IndexSet& operator|=(const IndexSet& other) {
        low_ |= other.low_;
        if (other.high_) [[unlikely]]
            addHighWords(other);
        return *this;
    }
    friend IndexSet operator|(IndexSet a, const IndexSet& b) {
        a |= b;
        return a;
    }

    [[nodiscard]] bool empty() const { return low_ == 0 && !high_; }
    [[nodiscard]] bool contains(std::size_t index) const {
        return index < wordBits ? ((low_ >> index) & 1U) != 0 : containsHigh(index);
    }
    [[nodiscard]] bool intersects(const IndexSet& other) const {
        return (low_ & other.low_) != 0 || (high_ && other.high_ && intersectsHigh(other));
    }
    /// The smallest index in the set, which must not be empty.
    [[nodiscard]] std::size_t first() const { return low_ != 0 ? std::countr_zero(low_) : firstHigh(); }

    bool operator==(const IndexSet& other) const {
        return low_ == other.low_ && (high_ && other.high_ ? *high_ == *other.high_ : high_ == other.high_);
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = 64;

    explicit IndexSet(Word low) : low_(low) {}
    static IndexSet onlyHigh(std::size_t index);
    void insertHigh(std::size_t index);
    void addHighWords(const IndexSet& other);
    [[nodiscard]] bool containsHigh(std::size_t index) const;
    [[nodiscard]] bool intersectsHigh(const IndexSet& other) const;
    [[nodiscard]] std::size_t firstHigh() const;
    std::vector<Word>& highWords(std::size_t leastCount);

    Word low_ = 0;
    /// The bits for indices from 64 up, or null if none of them is set. The last word is never zero.
    std::unique_ptr<std::vector<Word>> high_;
};

} // namespace vl

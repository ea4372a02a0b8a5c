input()
total = lowest = 0
sums = []
for number in map(int, input().split()):
    total += number
    sums.append(total - lowest)
    lowest = min(lowest, total)
print(max(sums))

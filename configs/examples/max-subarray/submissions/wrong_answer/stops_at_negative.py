# A run ends at every negative number, though larger ones may follow it.
input()
numbers = list(map(int, input().split()))
best = max(numbers)
here = 0
for number in numbers:
    here = here + number if number >= 0 else 0
    if number >= 0:
        best = max(best, here)
print(best)

input()
first, *rest = map(int, input().split())
best = here = first
for number in rest:
    here = max(number, here + number)
    best = max(best, here)
print(best)

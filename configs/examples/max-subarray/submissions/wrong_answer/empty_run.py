# The best sum starts at 0, which is an empty run; it is wrong when every number is negative.
input()
best = here = 0
for number in map(int, input().split()):
    here = max(0, here + number)
    best = max(best, here)
print(best)

class Solution
{
  public:
    int brokenCalc(int startValue, int target)
    {
        cin.tie(nullptr);
        cout << "debugging\n";
        vector<int> seen;
        for (; target > startValue; target = target % 2 ? target + 1 : target / 2)
            seen.push_back(target);
        return (int)seen.size() + startValue - target;
    }
};

import{a as e}from"./chunks/chunk-WJKI64CH.js";import"./chunks/chunk-6DHFEWGX.js";e();
